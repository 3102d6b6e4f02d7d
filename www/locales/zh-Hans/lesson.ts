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
const [won, lost] = [coloured("必胜态", "won"), coloured("必败态", "lost")];
const ROUND = unbroken("m + 1");

function inRounds({ piles, reason: { count, length, remainder } }: Solved<"rounds">): string {
  const sum = unbroken(`${piles[0]} = ${count} × ${length}${remainder ? ` + ${remainder}` : ""}`);
  return remainder
    ? `图中 ${sum}，所以先${coloured(`取走余下的 ${remainder} 颗`, "move")}。此后每一轮都是对方开头、你收尾，最后一颗自然归你。`
    : `图中 ${sum}，没有剩余。每一轮都是你开头、对方收尾，所以这是${lost}。`;
}

function inLeads({ piles, move, reason: { ones, leads } }: Solved<"lead">): string {
  const count = `图中有 ${ones} 个开头的 1，所以是${move ? won : lost}。`;
  const holder = move ? "先手" : "后手";
  const behind = piles.slice(ones + 1);
  if (behind.length === 0) return `${count}最后一堆轮到${holder}先取，一次取光就赢了。`;
  const plan =
    leads[ones]?.plan === "leaveOne"
      ? `是${won}，所以留一颗，后面由自己先取`
      : `是${lost}，所以全部取光，让对方去先取`;
  return `${count}${piles[ones]} 颗的那一堆轮到${holder}先取。它后面的 (${behind.join(", ")}) 照同样的办法数，${plan}。`;
}

function inPairs({ piles, move, reason: { xor, xorDigits } }: Solved<"xor">): string {
  const split = `图中各堆是 ${and(piles.map(asPowers))}。`;
  const odd = powers(xorDigits);
  if (!move) return `${split}每一组都配上了对，异或和为 0，是${lost}。`;
  return `${split}落单的是 ${and(odd.map((power) => coloured(power, "lost")))}，所以异或和是 ${xor}。${move.from} 颗的那一堆含有 ${odd[0]}；不看这一堆，${move.to ? `其余各堆落单的是 ${and(powers(move.to.toString(2)))}` : "其余各堆恰好全部配对"}，所以它得变成 ${move.to} 颗，也就是${coloured(`从中取走 ${move.take} 颗`, "move")}。这样每一组就都配上了对。`;
}

function inTerms({ piles, move, reason: { terms } }: Solved<"zeckendorf">): string {
  if (!move) return `图中 ${piles[0]} 只有它自己这一项，又不能取光，所以是${lost}。`;
  const [next, least = 0] = terms.slice(-2).map(Number);
  return `图中应${coloured(`取 ${least} 颗`, "move")}。这样对方最多只能取 ${2 * least} 颗，不够取走剩下的最小项 ${next}。`;
}

export const lesson: Lesson = (readings) => {
  const { bashGame, marks, rounds, leadGame, leads, xor, sumGame, grundy, zeckendorf } = readings;
  const pairs = readings.wythoffPuzzle.reason.lost.slice(1, 6);
  return {
    title: "取石子，怎样才能必胜",
    blocks: [
      "两个人轮流取石子，**谁取到最后一颗谁赢**。不靠运气，也没有暗牌，所以总有一方能够必胜。是先手还是后手？又该怎么取？",
      "这里的每个游戏都只用一个思路：从终局往回推，再找一种应法，把局面还原成你想要的样子。",

      { chapter: "巴什博弈", id: "bash" },
      "只有一堆石子，每次取 1、2 或 3 颗。你先取，试试能不能赢过电脑。",
      { insert: "bashGame" },
      `其实怎么取都赢不了。为什么？我们把桌上石子的状态叫作${defined("局面", "position")}。如果轮到的人（先手）有办法必胜，它就是${defined("必胜态", "won")}，否则就是${defined("必败态", "lost")}。桌上空了是必败态，因为对方刚取走最后一颗。从这里往回推：`,
      {
        list: [
          `只要**有一步**能走到${lost}，当前就是${won}。这一步就是${defined("制胜的一步", "winning-move")}。`,
          `如果**每一步**都走到${won}，当前就是${lost}。`,
        ],
      },
      "从 0 颗开始，自己逐个标一标。",
      { insert: "marks" },
      `必败态是 ${marks.lost.map((size) => coloured(size, "lost")).join("、")}……而你刚才正是从 ${bashGame.piles[0]} 颗开始的。你取 1，电脑就取 3；你取 2，它取 2；你取 3，它取 1。`,
      `换个上限也一样。若每次取 1 到 m 颗，那么不管对方取几颗，你都能凑成 ${ROUND} 颗。把这一来一回叫作${defined("一轮", "round")}，再把整堆石子按轮切开。`,
      { figure: "rounds" },
      rounds ? inRounds(rounds) : "",
      { rule: `用石子数除以 ${ROUND}。能整除，先手必败；否则先手取走余数，必胜。` },
      `从 ${ROUND} 的倍数出发，一步够不着更小的那个倍数；从其他的数出发，取走余数就到了。后面的每条结论，都靠同样的两件事来证明：**必败态走不到必败态，必胜态总能走到必败态**。`,
      { insert: "bashPuzzle" },

      { chapter: "顺序 Nim", id: "ordered-nim" },
      "现在有几堆石子排成一行。每次取多少都行，但只能从第一个非空的堆里取。这一局你能赢。",
      { insert: "leadGame" },
      `最后一堆轮到谁先取，谁就一次取光获胜。所以 ${leadGame.piles[0]} 颗里只取 ${leadGame.move?.take} 颗，**留下一颗**。对方只能取走它，下一堆就又是你先取。`,
      `一堆由谁先取，就说谁握有${defined("主动权", "lead")}。只要这堆不止一颗，你就有得选：留一颗，保住主动权；或者取光，把它让出去。把后面的几堆单独看成一局：是${won}就保住，是${lost}就让出去。无论哪种，**先有得选的人必胜**。`,
      "只有一颗的堆没得选：取走它，主动权就换人。所以要数一数**开头的 1**，也就是最前面连续有几堆只有一颗。最后一堆不算，因为不管它有几颗，都是先取的人赢。",
      { figure: "leads" },
      leads ? inLeads(leads) : "",
      {
        rule: "数开头的 1，最后一堆不算。奇数个，先手必败；偶数个（包括 0 个），先手必胜：两人轮流取完这些 1，下一堆正好由先手先取。它若是最后一堆，或者后面几堆按这条结论是必败态，就取光；否则留一颗。",
      },
      "奇数个时，唯一的走法会把它变成偶数个。偶数个时，要么取走一个 1 变成奇数个，要么选择权已经在你手里。",
      { insert: "leadPuzzle" },

      { chapter: "Nim 游戏", id: "nim" },
      "去掉顺序的限制：每次任选一堆，取多少都行。先从两堆开始。",
      { insert: "mirrorGame" },
      `先把两堆取成一样多，然后**对方怎么取，你就在另一堆照着取**。每一步都有应法，所以相等的两堆是${lost}。再试试三堆。`,
      { insert: "nimGame" },
      `三堆没法两两配对，拆开就可以了。把每堆拆成 1、2、4、8、16……颗的小组，每次都拆出尽量大的一组，比如 ${asPowers(13)}。这就是二进制。然后让不同堆里一样大的小组两两配对；若有三个，就任选一个算落单。`,
      `把落单的小组加起来，就是各堆的${defined("异或和", "xor")}。在 C++ 和 Python 里写作 \`a ^ b ^ c\`。`,
      { figure: "xor" },
      xor ? inPairs(xor) : "",
      {
        rule: "全部配上对，异或和为 0，先手必败。否则先手必胜：找一堆含有最大落单小组的，把它取到恰好等于其余各堆的异或和。",
      },
      "一步只改变一堆的颗数，这一堆的小组就跟着变，别的堆却不变。总有一种小组多了一个或少了一个，原先若全部配对，现在就有了落单的。",
      "异或和不为 0 时，上面的取法让这一堆恰好配上其余各堆落单的小组。它一定会变少：最大的落单小组去掉了，此外只有更小的小组会变，而 8 比 4 + 2 + 1 还多。",
      { insert: "nimPuzzle" },

      { chapter: "SG 函数：都是 Nim", id: "every-game" },
      "在**减法游戏**里，只有几种颗数可以取。比如任选一堆，取 1、3 或 4 颗。",
      { insert: "sumGame" },
      `这时每一堆都相当于另一个大小的 Nim 堆，这个大小叫作它的 ${defined("SG 值", "grundy")}（Grundy 值），由 SG 函数给出：空堆的值是 0；其他的堆，先列出走一步能到的各堆的值，再找 0、1、2……里第一个没出现的数。这个运算叫 ${defined("mex", "mex")}。`,
      { figure: "mex" },
      "可见一堆能走到任何更小的值，却走不到自己的值，和 Nim 的一堆一样。它也可能走到更大的值，但对方马上就能把它变回来。",
      {
        rule: "把每一堆换成它的 SG 值，再当作 Nim 来玩。SG 值的异或和为 0 时先手必败，否则先手必胜。这就是 SG 定理。",
      },
      `刚才那一局，${and(sumGame.piles)} 颗的值分别是 ${and(sumGame.reason.values.map(String))}。把 ${sumGame.move?.from} 颗取到剩 ${sumGame.move?.to} 颗，两个值就相等了，这便是制胜的一步。只要游戏一定会结束、双方走法相同、走最后一步的人赢，这条结论都成立。`,
      `石子很多时，就找${defined("周期", "repeat")}：这些值每隔多少个重复一次。`,
      { figure: "grundy" },
      `这里的周期是 **${grundy.period}**。每个值只取决于它前面的四个，所以连续四个一旦重现，后面的也必然跟着重现。[数字炸弹会永远循环](?#proof)，靠的也是这类论证。`,
      { insert: "sumPuzzle" },

      { chapter: "赛场上", id: "contest" },
      "还有三个游戏很常考。遇到没见过的，就先打表标出小局面的胜负，猜出规律，再验证那两件事。",
      { section: "威佐夫博弈", id: "wythoff" },
      `两堆石子，可以从一堆里取任意颗，或从两堆里取同样多。必败态是 ${pairs.map((pair) => unbroken(`(${pair.join(", ")})`)).join("、")}……两堆相差 d 的那个必败态里，较小的一堆就是 d 乘黄金比例 φ = 1.618…，再向下取整。`,
      { figure: "wythoff" },
      "每个石子数、每个差，都恰好出现在一个必败态里。走一步总有一堆或两堆的差不变，所以必败态走不到必败态。要赢，先找差相同的那个必败态：它若更小，就两堆同取走到它；否则只取较大的一堆，取到和较小的一堆配成必败态。",
      { insert: "wythoffPuzzle" },
      { section: "斐波那契博弈", id: "fibonacci" },
      "一堆石子，第一次不能取光，之后每次最多取对方上一次的两倍。把石子数拆成斐波那契数（1、2、3、5、8、13……每个数是前两个之和），每次都拆出尽量大的一项。相邻两项，大的都超过小的两倍。",
      { figure: "zeckendorf" },
      zeckendorf ? inTerms(zeckendorf) : "",
      "能把最小的一项整个取走就必胜，否则必败。取走之后，对方没法整个取走任何一项；而无论他取多少，剩下的最小项都不超过他所取的两倍，你又取得到。",
      { insert: "fibonacciPuzzle" },
      { section: "阶梯 Nim", id: "staircase" },
      "每次把某一级的任意颗石子移到下一级，第 1 级的直接拿走。",
      { figure: "staircase" },
      "只在奇数级上玩 Nim：石子离开奇数级，就相当于被取走。对方若把石子移到奇数级，你就把它们再往下移一级，奇数级便恢复原样。",
      { insert: "staircasePuzzle" },
      { section: "程序模板", id: "programs" },
      `每个程序都输出谁赢：\`first\` 是先手，\`second\` 是后手。其中的八进制游戏还允许把一堆分成两堆。读题要仔细：若取到最后一颗的人输，那是${defined("反常游戏", "misere")}（misère），结论会不一样。`,
      "自己写一份，再用模板下面的那行命令对拍：`number-bomb` 命令生成随机数据，你的答案全对，`diff` 就什么也不输出。这个命令可在本项目的源码目录里用 `cargo install --path crates/cli` 安装。",
      { insert: "programs" },
      "在[取石子工具](?view=stones)里，八种游戏的任何局面都能玩，还能[核对题目的输入](?view=stones&mode=batch)。想看有运气、人更多的游戏，就读读[数字炸弹为什么会循环](?)。",
    ],
  };
};
