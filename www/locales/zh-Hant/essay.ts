import { decimal, int } from "../../base/format.js";
import { published } from "../../base/published.js";
import { type Story, tinted } from "../story.js";

const seat = (index: number) => tinted(`${index + 1} 號位`, index);
const bySeat = (counts: number[]) => counts.map(tinted).join("、");
const HABITS = {
  perfect: "也是高手",
  random: "隨機喊",
  middle: "總是喊正中間",
  edge: "總是喊最小的數",
};

export const essay: Story = (readings) => {
  const { opening, seats, strip, lopsided, tree, risk, exceptions, lap } = readings;
  const { ties, spectrum, wave, orders, atlas, habit, gang, lucky } = readings;
  const { start, period } = opening;
  const { call } = exceptions;
  const { size } = lopsided;
  const [hurt, help, lowest, random] = ties.periods.map((found) =>
    typeof found === "number"
      ? `週期是 **${int(found)}**`
      : { none: `算到 ${int(ties.searched)} 也沒有週期`, unknown: "分數太長，算不下去" }[found],
  );
  return {
    title: `終極密碼裡，藏著一個 ${period}`,
    blocks: [
      "一段數字裡藏著一個密碼，每種可能叫一種**情形**。大家輪流喊數字，沒喊中，範圍就縮到有密碼的那一邊；**誰喊中，誰就輸**。",
      `讓三位高手來玩：人人先保自己，兩種喊法一樣安全時就害下家。範圍大了以後，三個人的運氣竟然**每 ${period} 個數就重演一遍**。[看全圖](?view=cycle)`,
      { figure: "opening" },
      `${int(opening.n)} 個數就有 ${int(opening.n)} 種情形，三個座位分別輸 ${bySeat(opening.counts)} 種；比平分多輸幾種、少輸幾種，就是圖裡的直條。`,
      `規則裡根本沒有 ${period}，它是從哪裡冒出來的？`,

      { chapter: "座位重要嗎", id: "fair" },
      `先玩一局再說。你坐 ${seat(0)}，對面是兩位高手。`,
      { insert: "round" },
      "密碼是哪個數都一樣可能，誰也不比誰多知道什麼，一局的輸贏多半靠運氣。但玩多了就會發現，座位大有講究。",
      { figure: "seats" },
      seats.best.seat === seats.worst.seat
        ? `${seats.players} 個人玩 1 到 ${seats.n}，人人踩雷的機率都是 ${seats.best.chance}。`
        : `${seats.players} 個人玩 1 到 ${seats.n}，${seat(seats.best.seat)}踩雷的機率是 ${seats.best.chance}，${seat(seats.worst.seat)}卻有 ${seats.worst.chance}。`,
      "把人數減到三個，就幾乎公平了，只差那麼一丁點。會循環的正是這一丁點，我們來把它算出來。",

      { chapter: "一種一種數", id: "cases" },
      "畫一條色帶，每種情形佔一格，誰輸就塗誰的顏色。",
      `只有一個數，${seat(0)}沒得選。兩個數，${seat(0)}喊一個，另一個留給 ${seat(1)}。三個數，怎麼喊都只擔一種情形的風險，那就害下家：喊正中間，兩頭都歸 ${seat(1)}。`,
      "再大就不必從頭想了。喊一個數，等於把色帶切成兩段，每段都是已經算過的小局，只不過改由下家先喊。把兩條小色帶照抄過來，**每種顏色往後挪一個座位**，就成了。",
      { figure: "strip" },
      `這裡喊的是 ${strip.call}，兩邊各剩 ${strip.call - 1} 個和 ${strip.n - strip.call} 個數，三個座位分別輸 ${bySeat(strip.counts)} 種情形。${strip.best === strip.call ? "沒有比這更好的喊法了。" : `換成高手，會喊 ${strip.best}。`}`,
      "所謂高手，就是把每種喊法都試一遍，挑自己的顏色最少的那種。從小到大一路算上去，全部方法就這麼多。",

      { chapter: `為什麼總喊 ${call}`, id: "call" },
      "你喊完以後，要等另外兩人都喊過才輪到你。也就是說，在你切出來的小局裡，**你坐的是末位**。那當然要切一段末位最佔便宜的。找找看，哪根直條最低？",
      { figure: "lopsided" },
      `是 ${size}。${size} 個數時，三個座位分別輸 ${bySeat(lopsided.counts)} 種情形；平分該是 ${decimal(size / 3, 1)} 種，末位卻只分到 ${lopsided.counts.at(-1)} 種。整局都畫在下面，數數實心的格子就知道。`,
      { figure: "tree" },
      `不管怎麼走，輪到 ${seat(2)}時總是剩 ${tree.lastSeatFaces.join(" 個或 ")} 個數。每次只擔一種情形的風險，而且不等再輪到自己，這局就結束了。`,
      `範圍再大，末位也佔不到比這更大的便宜。而**要正好切下 ${size} 個數，就得喊第 ${call} 個**，從哪頭數都行。`,
      `比如玩 1 到 ${risk.n}，就該喊 ${risk.calls.join(" 或 ")}。`,
      { figure: "risk" },
      `當然，另一段裡你也坐末位；那一段要是太吃虧，偶爾也得換個喊法。不過再往後幾百，那些高高的直條就[矮了下去](?figure=chances&zoom=1-${start}&n=${size})。比 ${call} 大的 $n$ 裡，這樣的例外一共只有 ${exceptions.count} 個，最後一個是 ${int(exceptions.last)}。`,
      { figure: "exceptions" },

      { chapter: `為什麼是 ${period}`, id: "period" },
      `於是在大範圍裡，頭一個人喊 ${call}。有 ${call} 種情形就此有了著落：切下的 ${size} 個數，加上喊的那一個。其中喊的人分到 ${lap.counts[0]} 種（坐末位的 ${lopsided.counts.at(-1)} 種，加上當場喊中的 1 種），下家 ${lap.counts[1]} 種，再下家 ${lap.counts[2]} 種。`,
      `其餘的情形裡密碼都在更高處，下家接手一個少了 ${call} 個數的局，照樣再喊第 ${call} 個，三個角色跟著換一次位。`,
      { figure: "lap" },
      `繞桌一圈，三個角色每人都當過一回，各分 ${lap.counts.join(" + ")} = ${call} 種，誰也不欠誰，而且又輪到 ${seat(0)}。這 ${period} 個數等於白加：有沒有它們，各人吃的虧、佔的便宜都一模一樣。**3 個人 × ${call} 個數 = ${period}，這就是週期。**`,
      `從 ${start} 個數起，誰吃虧、誰佔便宜就只剩 ${opening.patterns} 種分法，每種叫一個**模式**。名字裡的字母看 $n$ 除以 3 的餘數，字母相同的再用數字區分；卡片上的 $m$ 是商。`,
      { figure: "patterns" },
      "週期可以親眼看到。給每個 $n$ 塗上它的模式的顏色，再像日曆那樣摺成一列一列。列寬不對，條紋就是斜的，點一下「+」試試。",
      { figure: "fold" },
      `最上面幾列是還沒穩定的小局。（最後一個例外正是這麼來的：${int(exceptions.last)} 個數時喊 ${call}，剩下的 ${int(exceptions.last - call)} 是最後一個沒穩定的局。）`,
      `把一列首尾相接捲成轉盤，每個 $n$ 落在它除以 ${period} 的餘數上，記作 $n$ mod ${period}。多 ${call} 個數就能多喊一次，在盤上正好走三分之一圈，三步回到原處。`,
      { figure: "wheel" },

      { chapter: "永遠如此", id: "proof" },
      `電腦算得再多也是有限的，萬一到一兆就不循環了呢？在一個大局裡隨便喊一個數，再給較長的那段添上 ${period} 個，就得到大一號的局裡的一種**孿生**喊法。反過來剪掉 ${period} 個也一樣，所以兩局誰也不比誰多一種選擇。`,
      { figure: "shift" },
      "假設更小的局都已經在循環了，那麼一添一剪都不改變那一段的模式，孿生喊法造成的偏差也就相同。兩局可選的結果一樣，挑法也一樣，選出來的自然一樣。就像推骨牌，小的倒了，大的跟著倒。（[取石子遊戲會循環](?essay=stones#repeat)，也是這個道理。）",
      `我們只需親手推倒最前面那些。剪完的一段得不少於 ${start} 個數，剪之前就得有 ${start + period} 個。較長的一段至少佔整局的一半，所以過了 2 × ${start + period} = ${int(opening.checked)} 就萬無一失。`,
      {
        standing: "proved",
        text: `程式已經驗算到這裡，所以從 ${start} 起，週期 ${period} 對一切 $n$ 成立，喊 ${call} 也不會再有新的例外。[查看完整證明](?view=proof)`,
      },
      "信不過我們的程式也沒關係。下面這段程式一秒左右就能驗完。",
      { insert: "checker" },
      "信不過我們的推理也沒關係：[整個證明](?view=proof)還用 Lean 寫了一遍，每一步都能交給電腦查驗。",

      { chapter: "全靠那點壞心眼", id: "ties" },
      "兩種喊法一樣安全時，我們的高手會害下家。反正不損己，看著像個無關緊要的細節。那就換三種脾氣試試。",
      { figure: "ties" },
      `${ties.players} 個人玩：害下家，${hurt}；幫下家，${help}；總挑最小的喊，${lowest}；隨手亂挑，${random}。`,

      { chapter: "再來一個人", id: "four" },
      "壞心眼照舊，人數加到四個。開頭那張整整齊齊的圖，一下子成了一團亂麻。",
      { figure: "noise" },
      `算到 ${int(spectrum.n)} 也不見週期。不過，和弦能拆成一個個音，末位的運氣也能拆成長長短短的波。`,
      { figure: "spectrum" },
      `有一個波鶴立雞群，**波長 ${spectrum.length}**。它不是整數，日曆摺著摺著就錯開了。那就讓列寬也帶上小數，每一格按末位在那裡的平均運氣塗深淺。`,
      "圖裡還有一個錶盤：轉一圈是一個波長，每根指針是一個常用喊法，指著它讓這一局沿著波走了多遠。",
      { figure: "wave" },
      `這個波為什麼不散？錶盤給了一點線索。最常喊的 ${int(wave.call)} 一次拿走 ${decimal(wave.waves)} 個波長，也就是若干整圈再加大約**四分之一**圈。四個人各喊一次，波也差不多回到原處，正像三個人時轉盤上的那三步。`,
      {
        standing: "seen",
        text: "我們算到哪裡，這個波就延續到哪裡，你也可以[接著往下算](?view=explore)。但我們證明不了它永不消失。",
      },

      { chapter: "害誰，幫誰", id: "orders" },
      `這團亂麻，該怪第四個人，還是怪壞心眼？取捨可以排成任意的**順序**，比如「先害下家，還分不出，就幫對家」。四個人一共有 ${orders.count} 種不同的順序。`,
      { figure: "orders" },
      `其中 ${orders.periods} 種已證明有週期。先幫對家，再害下家，四個人的運氣就**每 ${orders.opposite} 個數字重複一次**。你也可以[自己排一個順序](?view=cycle&players=4&ties=help3)，或者[看看五個人的全部順序](?figure=atlas&orders=5&players=5&goal=find)。`,

      { chapter: "還有多少不知道", id: "beyond" },
      "換一個人數，換一種脾氣，就是一道新題。把規則反過來，改成喊中算贏，又是一批。",
      { figure: "atlas" },
      `這些玩法裡，${atlas.periods} 種已證明有週期，${atlas.waves} 種看得到波，還有 ${atlas.neither} 種目前兩樣都沒有。（這張圖算得短，波長量得粗一些。）據我們所知，下面幾個問題還沒有答案：`,
      {
        list: [
          "四個害下家的人，最終會不會進入循環？",
          "他們的波會一直延續下去嗎？精確的波長是多少？",
          "只看規則，能不能判斷一種玩法有沒有週期？",
        ],
      },

      { chapter: "真實的朋友", id: "friends" },
      "到目前為止，人人都是高手，而且各顧各的。回到開頭那一大桌，只換掉一個人試試。",
      { figure: "habit" },
      `${habit.players} 個人玩，${seat(1)}${HABITS[habit.habit]}，${seat(0)}輸的機率是 ${habit.chance}。座位好不好，全看別人配不配合。`,
      "再讓三位高手中的兩位聯手，盡量壓低兩人合起來的風險。",
      { figure: "gang" },
      `落單的 ${seat(gang.seat)}在 ${gang.n} 種情形裡要輸 ${gang.cases} 種，也就是**每 ${gang.share[1]} 局輸 ${gang.share[0]} 局**。`,
      {
        standing: "seen",
        text: "在我們算過的大局裡，落單的人總在這個比例附近。但我們沒有證明。",
      },
      `主持人也有習慣。假設主持人挑幸運數字當密碼的可能性是其他數的 ${lucky.weight} 倍，而你的兩位朋友總是喊正中間。這些偏好只是編出來的例子。`,
      { figure: "lucky" },
      `${lucky.weighted ? "摸清了主持人的喜好" : "沒有幸運數字時"}，${seat(0)}喊 ${lucky.call}，輸的機率是 ${lucky.chance}。[排一桌你自己的](?view=odds&seats=perfect,random,middle)。`,

      { chapter: "聚會上怎麼玩", id: "party" },
      `朋友們可不是高手，對付他們不必喊 ${call}。只要他們喊得比較隨意，記住一句話，就幾乎不輸給完美的演算法。選一下你們有幾個人。`,
      { figure: "rule" },
      "把這張卡存下來帶上，或者請[軍師](?view=advise)一步步幫你出主意。也可以用一支手機[開一晚上的局](?view=play)，或者去試試完全不靠運氣的[取石子遊戲](?view=stones)。",
      `三人的週期和四人的長表，由網友 ${published.author} 發表在論壇討論串${published.title}裡。[證明](?view=proof)和[探索](?view=explore)兩頁把原文的結果與我們算出的並排列出。`,
    ],
  };
};
