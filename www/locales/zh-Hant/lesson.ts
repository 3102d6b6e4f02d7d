import {
  asPowers,
  coloured,
  defined,
  type Lesson,
  powers,
  type Solved,
  unbroken,
} from "../lesson.js";
import { series } from "../phrases.js";

const and = (items: (number | string)[]) => series(items, "、", " 和 ");
const [won, lost] = [coloured("必勝態", "won"), coloured("必敗態", "lost")];
const ROUND = unbroken("m + 1");

function inRounds({ piles, reason: { count, length, remainder } }: Solved<"rounds">): string {
  const sum = unbroken(`${piles[0]} = ${count} × ${length}${remainder ? ` + ${remainder}` : ""}`);
  return remainder
    ? `圖中 ${sum}，所以先${coloured(`取走餘下的 ${remainder} 顆`, "move")}。此後每一輪都是對方開頭、你收尾，最後一顆自然歸你。`
    : `圖中 ${sum}，沒有剩餘。每一輪都是你開頭、對方收尾，所以這是${lost}。`;
}

function inLeads({ piles, move, reason: { ones, leads } }: Solved<"lead">): string {
  const count = `圖中有 ${ones} 個開頭的 1，所以是${move ? won : lost}。`;
  const holder = move ? "先手" : "後手";
  const behind = piles.slice(ones + 1);
  if (behind.length === 0) return `${count}最後一堆輪到${holder}先取，一次取光就贏了。`;
  const plan =
    leads[ones]?.plan === "leaveOne"
      ? `是${won}，所以留一顆，後面由自己先取`
      : `是${lost}，所以全部取光，讓對方去先取`;
  return `${count}${piles[ones]} 顆的那一堆輪到${holder}先取。它後面的 (${behind.join(", ")}) 照同樣的辦法數，${plan}。`;
}

function inPairs({ piles, move, reason: { xor, xorDigits } }: Solved<"xor">): string {
  const split = `圖中各堆是 ${and(piles.map(asPowers))}。`;
  const odd = powers(xorDigits);
  if (!move) return `${split}每一組都配上了對，異或和為 0，是${lost}。`;
  return `${split}落單的是 ${and(odd.map((power) => coloured(power, "lost")))}，所以異或和是 ${xor}。${move.from} 顆的那一堆含有 ${odd[0]}；不看這一堆，${move.to ? `其餘各堆落單的是 ${and(powers(move.to.toString(2)))}` : "其餘各堆恰好全部配對"}，所以它得變成 ${move.to} 顆，也就是${coloured(`從中取走 ${move.take} 顆`, "move")}。這樣每一組就都配上了對。`;
}

function inTerms({ piles, move, reason: { terms } }: Solved<"zeckendorf">): string {
  if (!move) return `圖中 ${piles[0]} 只有它自己這一項，又不能取光，所以是${lost}。`;
  const [next, least = 0] = terms.slice(-2).map(Number);
  return `圖中應${coloured(`取 ${least} 顆`, "move")}。這樣對方最多只能取 ${2 * least} 顆，不夠取走剩下的最小項 ${next}。`;
}

export const lesson: Lesson = (readings) => {
  const { bashGame, marks, rounds, leadGame, leads, xor, sumGame, grundy, zeckendorf } = readings;
  const pairs = readings.wythoffPuzzle.reason.lost.slice(1, 6);
  return {
    title: "取石子，怎樣才能必勝",
    blocks: [
      "兩個人輪流取石子，**誰取到最後一顆誰贏**。不靠運氣，也沒有暗牌，所以總有一方能夠必勝。是先手還是後手？又該怎麼取？",
      "這裡的每個遊戲都只用一個想法：從終局往回推，再找一種應對，把局面還原成你想要的樣子。",

      { chapter: "巴什博弈", id: "bash" },
      "只有一堆石子，每次取 1、2 或 3 顆。你先取，試試能不能贏過電腦。",
      { insert: "bashGame" },
      `其實怎麼取都贏不了。為什麼？我們把桌上石子的狀態叫作${defined("局面", "position")}。如果輪到的人（先手）有辦法必勝，它就是${defined("必勝態", "won")}，否則就是${defined("必敗態", "lost")}。桌上空了是必敗態，因為對方剛取走最後一顆。從這裡往回推：`,
      {
        list: [
          `只要**有一步**能走到${lost}，目前就是${won}。這一步就是${defined("致勝的一步", "winning-move")}。`,
          `如果**每一步**都走到${won}，目前就是${lost}。`,
        ],
      },
      "從 0 顆開始，自己逐一標出勝敗。",
      { insert: "marks" },
      `必敗態是 ${marks.lost.map((size) => coloured(size, "lost")).join("、")}……而你剛才正是從 ${bashGame.piles[0]} 顆開始的。你取 1，電腦就取 3；你取 2，它取 2；你取 3，它取 1。`,
      `換個上限也一樣。若每次取 1 到 m 顆，那麼不管對方取幾顆，你都能湊成 ${ROUND} 顆。把這一來一回叫作${defined("一輪", "round")}，再把整堆石子按輪切開。`,
      { figure: "rounds" },
      rounds ? inRounds(rounds) : "",
      { rule: `用石子數除以 ${ROUND}。能整除，先手必敗；否則先手取走餘數，必勝。` },
      `從 ${ROUND} 的倍數出發，一步搆不到更小的那個倍數；從其他的數出發，取走餘數就到了。後面的每條結論，都靠同樣的兩件事來證明：**必敗態走不到必敗態，必勝態總能走到必敗態**。`,
      { insert: "bashPuzzle" },

      { chapter: "順序 Nim", id: "ordered-nim" },
      "現在有幾堆石子排成一排。每次取多少都可以，但只能從第一個非空的堆裡取。這一局你能贏。",
      { insert: "leadGame" },
      `最後一堆輪到誰先取，誰就一次取光獲勝。所以 ${leadGame.piles[0]} 顆裡只取 ${leadGame.move?.take} 顆，**留下一顆**。對方只能取走它，下一堆就又是你先取。`,
      `一堆由誰先取，就說誰握有${defined("主動權", "lead")}。只要這堆不只一顆，你就有得選：留一顆，保住主動權；或者取光，把它讓出去。把後面的幾堆單獨看成一局：是${won}就保住，是${lost}就讓出去。無論哪種，**先有得選的人必勝**。`,
      "只有一顆的堆沒得選：取走它，主動權就換人。所以要數一數**開頭的 1**，也就是最前面連續有幾堆只有一顆。最後一堆不算，因為不管它有幾顆，都是先取的人贏。",
      { figure: "leads" },
      leads ? inLeads(leads) : "",
      {
        rule: "數開頭的 1，最後一堆不算。奇數個，先手必敗；偶數個（包括 0 個），先手必勝：兩人輪流取完這些 1，下一堆正好由先手先取。它若是最後一堆，或者後面幾堆按這條結論是必敗態，就取光；否則留一顆。",
      },
      "奇數個時，唯一的走法會把它變成偶數個。偶數個時，不是取走一個 1 變成奇數個，就是選擇權已經在你手裡。",
      { insert: "leadPuzzle" },

      { chapter: "Nim 遊戲", id: "nim" },
      "去掉順序的限制：每次任選一堆，取多少都可以。先從兩堆開始。",
      { insert: "mirrorGame" },
      `先把兩堆取成一樣多，然後**對方怎麼取，你就在另一堆照著取**。每一步都有應對，所以相等的兩堆是${lost}。再試試三堆。`,
      { insert: "nimGame" },
      `三堆沒辦法兩兩配對，拆開就可以了。把每堆拆成 1、2、4、8、16……顆的小組，每次都拆出盡量大的一組，例如 ${asPowers(13)}。這就是二進位。然後讓不同堆裡一樣大的小組兩兩配對；若有三個，就任選一個算落單。`,
      `把落單的小組加起來，就是各堆的${defined("異或和", "xor")}（XOR）。在 C++ 和 Python 裡寫作 \`a ^ b ^ c\`。`,
      { figure: "xor" },
      xor ? inPairs(xor) : "",
      {
        rule: "全部配上對，異或和為 0，先手必敗。否則先手必勝：找一堆含有最大落單小組的，把它取到恰好等於其餘各堆的異或和。",
      },
      "一步只改變一堆的顆數，這一堆的小組就跟著變，別的堆卻不變。總有一種小組多了一個或少了一個，原先若全部配對，現在就有了落單的。",
      "異或和不為 0 時，上面的取法讓這一堆恰好配上其餘各堆落單的小組。它一定會變少：最大的落單小組去掉了，此外只有更小的小組會變，而 8 比 4 + 2 + 1 還多。",
      { insert: "nimPuzzle" },

      { chapter: "SG 函數：都是 Nim", id: "every-game" },
      "在**減法遊戲**裡，只有幾種顆數可以取。例如任選一堆，取 1、3 或 4 顆。",
      { insert: "sumGame" },
      `這時每一堆都相當於另一個大小的 Nim 堆，這個大小叫作它的 ${defined("SG 值", "grundy")}（Grundy 值），由 SG 函數給出：空堆的值是 0；其他的堆，先列出走一步能到的各堆的值，再找 0、1、2……裡第一個沒出現的數。這個運算叫 ${defined("mex", "mex")}。`,
      { figure: "mex" },
      "可見一堆能走到任何更小的值，卻走不到自己的值，和 Nim 的一堆一樣。它也可能走到更大的值，但對方馬上就能把它變回來。",
      {
        rule: "把每一堆換成它的 SG 值，再當作 Nim 來玩。SG 值的異或和為 0 時先手必敗，否則先手必勝。這就是 SG 定理。",
      },
      `剛才那一局，${and(sumGame.piles)} 顆的值分別是 ${and(sumGame.reason.values.map(String))}。把 ${sumGame.move?.from} 顆取到剩 ${sumGame.move?.to} 顆，兩個值就相等了，這便是致勝的一步。只要遊戲一定會結束、雙方走法相同、走最後一步的人贏，這條結論都成立。`,
      `石子很多時，就找${defined("週期", "repeat")}：這些值每隔多少個重複一次。`,
      { figure: "grundy" },
      `這裡的週期是 **${grundy.period}**。每個值只取決於它前面的四個，所以連續四個一旦重現，後面的也必然跟著重現。[終極密碼會永遠循環](?#proof)，靠的也是這類論證。`,
      { insert: "sumPuzzle" },

      { chapter: "賽場上", id: "contest" },
      "還有三個遊戲很常考。碰到沒見過的，就先打表標出小局面的勝負，猜出規律，再驗證那兩件事。",
      { section: "威佐夫博弈", id: "wythoff" },
      `兩堆石子，可以從一堆裡取任意顆，或從兩堆裡取一樣多。必敗態是 ${pairs.map((pair) => unbroken(`(${pair.join(", ")})`)).join("、")}……兩堆相差 d 的那個必敗態裡，較小的一堆就是 d 乘黃金比例 φ = 1.618…，再無條件捨去。`,
      { figure: "wythoff" },
      "每個石子數、每個差，都恰好出現在一個必敗態裡。走一步總有一堆或兩堆的差不變，所以必敗態走不到必敗態。要贏，先找差相同的那個必敗態：它若更小，就兩堆同取走到它；否則只取較大的一堆，取到和較小的一堆配成必敗態。",
      { insert: "wythoffPuzzle" },
      { section: "費波那契博弈", id: "fibonacci" },
      "一堆石子，第一次不能取光，之後每次最多取對方上一次的兩倍。把石子數拆成費氏數（1、2、3、5、8、13……每個數是前兩個之和），每次都拆出盡量大的一項。相鄰兩項，大的都超過小的兩倍。",
      { figure: "zeckendorf" },
      zeckendorf ? inTerms(zeckendorf) : "",
      "能把最小的一項整個取走就必勝，否則必敗。取走之後，對方沒辦法整個取走任何一項；而無論他取多少，剩下的最小項都不超過他所取的兩倍，你又取得到。",
      { insert: "fibonacciPuzzle" },
      { section: "階梯 Nim", id: "staircase" },
      "每次把某一級的任意顆石子移到下一級，第 1 級的直接拿走。",
      { figure: "staircase" },
      "只在奇數級上玩 Nim：石子離開奇數級，就相當於被取走。對方若把石子移到奇數級，你就把它們再往下移一級，奇數級便恢復原樣。",
      { insert: "staircasePuzzle" },
      { section: "程式範本", id: "programs" },
      `每個程式都輸出誰贏：\`first\` 是先手，\`second\` 是後手。其中的八進位遊戲還允許把一堆分成兩堆。讀題要仔細：若取到最後一顆的人輸，那是${defined("反常遊戲", "misere")}（misère），結論會不一樣。`,
      "自己寫一份，再用範本下面的那行指令對拍：`number-bomb` 指令會產生隨機測資，你的答案全對，`diff` 就什麼也不輸出。這個指令可在本專案的原始碼目錄裡用 `cargo install --path crates/cli` 安裝。",
      { insert: "programs" },
      "在[取石子工具](?view=stones)裡，八種遊戲的任何局面都能玩，還能[核對題目的輸入](?view=stones&mode=batch)。想看有運氣、人更多的遊戲，就讀讀[終極密碼為什麼會循環](?)。",
    ],
  };
};
