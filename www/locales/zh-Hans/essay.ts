import { decimal, int } from "../../base/format.js";
import { published } from "../../base/published.js";
import { type Story, tinted } from "../story.js";

const seat = (index: number) => tinted(`${index + 1} 号位`, index);
const bySeat = (counts: number[]) => counts.map(tinted).join("、");
const HABITS = {
  perfect: "也是高手",
  random: "随机报数",
  middle: "总报正中间",
  edge: "总报最小的数",
};

export const essay: Story = (readings) => {
  const { opening, seats, strip, lopsided, tree, risk, exceptions, lap } = readings;
  const { ties, spectrum, wave, orders, atlas, habit, gang, lucky } = readings;
  const { start, period } = opening;
  const { call } = exceptions;
  const { size } = lopsided;
  const [hurt, help, lowest, random] = ties.periods.map((found) =>
    typeof found === "number"
      ? `周期是 **${int(found)}**`
      : { none: `算到 ${int(ties.searched)} 也没有周期`, unknown: "分数太长，算不下去" }[found],
  );
  return {
    title: `数字炸弹里，藏着一个 ${period}`,
    blocks: [
      "一段数字里藏着一颗炸弹，每种藏法叫一种**情形**。大家轮流报数，没报中，范围就缩到有炸弹的那一边；**谁报中，谁就输**。",
      `让三位高手来玩：人人先保自己，两种报法一样安全时就坑下家。范围大了以后，三个人的运气竟然**每 ${period} 个数就重演一遍**。[看全图](?view=cycle)`,
      { figure: "opening" },
      `${int(opening.n)} 个数就有 ${int(opening.n)} 种情形，三个座位分别输 ${bySeat(opening.counts)} 种；比平摊多输几种、少输几种，就是图里的竖条。`,
      `规则里根本没有 ${period}，它是从哪儿冒出来的？`,

      { chapter: "座位要紧吗", id: "fair" },
      `先玩一局再说。你坐 ${seat(0)}，对面是两位高手。`,
      { insert: "round" },
      "炸弹在哪儿都一样可能，谁也不比谁多知道什么，一局的输赢多半靠运气。可玩得多了就会发现，座位大有讲究。",
      { figure: "seats" },
      seats.best.seat === seats.worst.seat
        ? `${seats.players} 个人玩 1 到 ${seats.n}，人人踩雷的概率都是 ${seats.best.chance}。`
        : `${seats.players} 个人玩 1 到 ${seats.n}，${seat(seats.best.seat)}踩雷的概率是 ${seats.best.chance}，${seat(seats.worst.seat)}却有 ${seats.worst.chance}。`,
      "把人数减到三个，就几乎公平了，只差那么一丁点。会循环的正是这一丁点，我们来把它算出来。",

      { chapter: "一种一种数", id: "cases" },
      "画一条色带，每种情形占一格，谁输就涂谁的颜色。",
      `只有一个数，${seat(0)}没得选。两个数，${seat(0)}报一个，另一个留给 ${seat(1)}。三个数，怎么报都只担一种情形的风险，那就坑下家：报正中间，两头都归 ${seat(1)}。`,
      "再大就不必从头想了。报一个数，等于把色带切成两段，每段都是已经算过的小局，只不过改由下家先报。把两条小色带照抄过来，**每种颜色往后挪一个座位**，就成了。",
      { figure: "strip" },
      `这里报的是 ${strip.call}，两边各剩 ${strip.call - 1} 个和 ${strip.n - strip.call} 个数，三个座位分别输 ${bySeat(strip.counts)} 种情形。${strip.best === strip.call ? "没有比这更好的报法了。" : `换成高手，会报 ${strip.best}。`}`,
      "所谓高手，就是把每种报法都试一遍，挑自己的颜色最少的那种。从小到大一路算上去，全部方法就这么多。",

      { chapter: `为什么总报 ${call}`, id: "call" },
      "你报完以后，要等另外两人都报过才轮到你。也就是说，在你切出来的小局里，**你坐的是末位**。那当然要切一段末位最占便宜的。找找看，哪根竖条最低？",
      { figure: "lopsided" },
      `是 ${size}。${size} 个数时，三个座位分别输 ${bySeat(lopsided.counts)} 种情形；平摊该是 ${decimal(size / 3, 1)} 种，末位却只摊到 ${lopsided.counts.at(-1)} 种。整局都画在下面，数数实心的格子就知道。`,
      { figure: "tree" },
      `不管怎么走，轮到 ${seat(2)}时总是剩 ${tree.lastSeatFaces.join(" 个或 ")} 个数。每次只担一种情形的风险，而且不等再轮到自己，这局就结束了。`,
      `范围再大，末位也占不到比这更大的便宜。而**要正好切下 ${size} 个数，就得报第 ${call} 个**，从哪头数都行。`,
      `比如玩 1 到 ${risk.n}，就该报 ${risk.calls.join(" 或 ")}。`,
      { figure: "risk" },
      `当然，另一段里你也坐末位；那一段要是太吃亏，偶尔也得换个报法。不过再往后几百，那些高高的竖条就[矮了下去](?figure=chances&zoom=1-${start}&n=${size})。比 ${call} 大的 $n$ 里，这样的例外一共只有 ${exceptions.count} 个，最后一个是 ${int(exceptions.last)}。`,
      { figure: "exceptions" },

      { chapter: `为什么是 ${period}`, id: "period" },
      `于是在大范围里，头一个人报 ${call}。有 ${call} 种情形就此有了着落：切下的 ${size} 个数，加上报的那一个。其中报数的人摊到 ${lap.counts[0]} 种（坐末位的 ${lopsided.counts.at(-1)} 种，加上当场报中的 1 种），下家 ${lap.counts[1]} 种，再下家 ${lap.counts[2]} 种。`,
      `其余的情形里炸弹都在更高处，下家接手一个少了 ${call} 个数的局，照样再报第 ${call} 个，三个角色跟着换一次位。`,
      { figure: "lap" },
      `绕桌一圈，三个角色每人都当过一回，各摊 ${lap.counts.join(" + ")} = ${call} 种，谁也不欠谁，而且又轮到 ${seat(0)}。这 ${period} 个数等于白添：有没有它们，各人吃的亏、占的便宜都一模一样。**3 个人 × ${call} 个数 = ${period}，这就是周期。**`,
      `从 ${start} 个数起，谁吃亏、谁占便宜就只剩 ${opening.patterns} 种分法，每种叫一个**模式**。名字里的字母看 $n$ 除以 3 的余数，字母相同的再用数字区分；卡片上的 $m$ 是商。`,
      { figure: "patterns" },
      "周期可以亲眼看到。给每个 $n$ 涂上它的模式的颜色，再像日历那样折成一行一行。行宽不对，条纹就是斜的，点一下“+”试试。",
      { figure: "fold" },
      `最上面几行是还没稳定的小局。（最后一个例外正是这么来的：${int(exceptions.last)} 个数时报 ${call}，剩下的 ${int(exceptions.last - call)} 是最后一个没稳定的局。）`,
      `把一行首尾相接卷成转盘，每个 $n$ 落在它除以 ${period} 的余数上，记作 $n$ mod ${period}。多 ${call} 个数就能多报一次，在盘上正好走三分之一圈，三步回到原处。`,
      { figure: "wheel" },

      { chapter: "永远如此", id: "proof" },
      `电脑算得再多也是有限的，万一到一万亿就不循环了呢？在一个大局里随便报一个数，再给较长的那段添上 ${period} 个，就得到大一号的局里的一种**孪生**报法。反过来剪掉 ${period} 个也一样，所以两局谁也不比谁多一种选择。`,
      { figure: "shift" },
      "假设更小的局都已经在循环了，那么一添一剪都不改变那一段的模式，孪生报法造成的偏差也就相同。两局可选的结果一样，挑法也一样，选出来的自然一样。就像多米诺骨牌，小的倒了，大的跟着倒。（[取石子游戏会循环](?essay=stones#repeat)，也是这个道理。）",
      `我们只需亲手推倒最前面那些。剪完的一段得不少于 ${start} 个数，剪之前就得有 ${start + period} 个。较长的一段至少占整局的一半，所以过了 2 × ${start + period} = ${int(opening.checked)} 就万无一失。`,
      {
        standing: "proved",
        text: `程序已经验算到这里，所以从 ${start} 起，周期 ${period} 对一切 $n$ 成立，报 ${call} 也不会再有新的例外。[查看完整证明](?view=proof)`,
      },
      "信不过我们的程序也没关系。下面这段代码一秒左右就能验完。",
      { insert: "checker" },
      "信不过我们的推理也没关系：[整个证明](?view=proof)还用 Lean 写了一遍，每一步都能交给计算机核验。",

      { chapter: "全靠那点坏心眼", id: "ties" },
      "两种报法一样安全时，我们的高手会坑下家。反正不损己，看着像个无关紧要的细节。那就换三种脾气试试。",
      { figure: "ties" },
      `${ties.players} 个人玩：坑下家，${hurt}；帮下家，${help}；总挑最小的报，${lowest}；随手乱挑，${random}。`,

      { chapter: "再来一个人", id: "four" },
      "坏心眼照旧，人数加到四个。开头那张整整齐齐的图，一下子成了一团乱麻。",
      { figure: "noise" },
      `算到 ${int(spectrum.n)} 也不见周期。不过，和弦能拆成一个个音，末位的运气也能拆成长长短短的波。`,
      { figure: "spectrum" },
      `有一个波鹤立鸡群，**波长 ${spectrum.length}**。它不是整数，日历折着折着就错开了。那就让行宽也带上小数，每一格按末位在那里的平均运气涂深浅。`,
      "图里还有一个表盘：转一圈是一个波长，每根指针是一个常用报数，指着它让这一局沿着波走了多远。",
      { figure: "wave" },
      `这个波为什么不散？表盘给了一点线索。最常报的 ${int(wave.call)} 一次拿走 ${decimal(wave.waves)} 个波长，也就是若干整圈再加大约**四分之一**圈。四个人各报一次，波也差不多回到原处，正像三个人时转盘上的那三步。`,
      {
        standing: "seen",
        text: "我们算到哪儿，这个波就延续到哪儿，你也可以[接着往下算](?view=explore)。但我们证明不了它永不消失。",
      },

      { chapter: "坑谁，帮谁", id: "orders" },
      `这团乱麻，该怪第四个人，还是怪坏心眼？取舍可以排成任意的**顺序**，比如“先坑下家，还分不出，就帮对家”。四个人一共有 ${orders.count} 种不同的顺序。`,
      { figure: "orders" },
      `其中 ${orders.periods} 种已证明有周期。先帮对家，再坑下家，四个人的运气就**每 ${orders.opposite} 个数重复一次**。你也可以[自己排一个顺序](?view=cycle&players=4&ties=help3)，或者[看看五个人的全部顺序](?figure=atlas&orders=5&players=5&goal=find)。`,

      { chapter: "还有多少不知道", id: "beyond" },
      "换一个人数，换一种脾气，就是一道新题。把规则反过来，改成报中算赢，又是一批。",
      { figure: "atlas" },
      `这些玩法里，${atlas.periods} 种已证明有周期，${atlas.waves} 种看得到波，还有 ${atlas.neither} 种眼下两样都没有。（这张图算得短，波长量得粗一些。）据我们所知，下面几个问题还没有答案：`,
      {
        list: [
          "四个坑下家的人，最终会不会进入循环？",
          "他们的波会一直延续下去吗？精确的波长是多少？",
          "只看规则，能不能判断一种玩法有没有周期？",
        ],
      },

      { chapter: "真实的朋友", id: "friends" },
      "到现在为止，人人都是高手，而且各顾各的。回到开头那一大桌，只换掉一个人试试。",
      { figure: "habit" },
      `${habit.players} 个人玩，${seat(1)}${HABITS[habit.habit]}，${seat(0)}输的概率是 ${habit.chance}。座位好不好，全看别人配不配合。`,
      "再让三位高手中的两位联手，尽量压低两人合起来的风险。",
      { figure: "gang" },
      `落单的 ${seat(gang.seat)}在 ${gang.n} 种情形里要输 ${gang.cases} 种，也就是**每 ${gang.share[1]} 局输 ${gang.share[0]} 局**。`,
      {
        standing: "seen",
        text: "在我们算过的大局里，落单的人总在这个比例附近。但我们没有证明。",
      },
      `主持人也有习惯。假设主持人藏幸运数字的可能性是其他数的 ${lucky.weight} 倍，而你的两位朋友总报正中间。这些偏好只是编出来的例子。`,
      { figure: "lucky" },
      `${lucky.weighted ? "摸清了主持人的喜好" : "没有幸运数字时"}，${seat(0)}报 ${lucky.call}，输的概率是 ${lucky.chance}。[摆一桌你自己的](?view=odds&seats=perfect,random,middle)。`,

      { chapter: "聚会上怎么玩", id: "party" },
      `朋友们可不是高手，对付他们不必报 ${call}。只要他们报得比较随意，记住一句话，就几乎不输给完美的算法。选一下你们有几个人。`,
      { figure: "rule" },
      "把这张卡存下来带上，或者请[军师](?view=advise)一步步帮你出主意。也可以用一部手机[开一晚上的局](?view=play)，或者去试试完全不靠运气的[取石子游戏](?view=stones)。",
      `三人的周期和四人的长表，由网友 ${published.author} 发表在论坛帖子${published.title}里。[证明](?view=proof)和[探索](?view=explore)两页把原帖的结果与我们算出的并排列出。`,
    ],
  };
};
