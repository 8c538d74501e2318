- names:
    - عبد الله بن أحمد
    - Abd Allah ibn Ahmad
  type: author
  default: abd-allah-ibn-ahmad
  others:
    - ibn-al-baytar
  reason: With nothing added, this is the son of Ahmad ibn Hanbal.

- names:
    - الألوسي
    - al-Alusi
  type: author
  default: shihab-al-din-al-alusi
  others:
    - mahmud-shukri-al-alusi
    - numan-al-alusi
  reason: Al-Alusi alone is the author of Ruh al-Ma'ani.

- names:
    - أحمد بن محمد بن إسحاق
  type: author
  ask:
    - abu-ali-al-shashi
    - ibn-al-sunni
    - ahmad-al-qazabadi

- names:
    - علي بن موسى بن جعفر
  type: author
  ask:
    - ali-al-rida
    - radi-al-din-ibn-tawus

- names:
    - محمد بن أحمد بن عمر
  type: author
  ask:
    - abu-abd-allah-al-salimi
    - ibn-al-zahir-al-irbili
    - zahir-al-din-al-bukhari
    - ibn-kumayl-al-mansuri

- names:
    - عبد الله بن طاهر
  type: author
  ask:
    - abd-allah-ibn-tahir-al-khuzai
    - abd-allah-ibn-tahir

- names:
    - محمد بن أحمد بن نصر
  type: author
  ask:
    - abu-abd-allah-al-jayhani
    - abu-jafar-al-tirmidhi

- names:
    - عبد الله بن محمد بن أحمد
  type: author
  ask:
    - abd-allah-al-duwaysh
    - ibn-al-muallim-al-ukbari
    - fath-al-din-ibn-al-qaysarani
    - abd-allah-al-tijani
    - al-nuqrah-kar
    - ibn-abi-al-awwam-al-sadi
    - afif-al-din-al-matari

- names:
    - محمد بن علي بن عبد الله
  type: author
  ask:
    - muhammad-ibn-ali-al-suri
    - abu-said-al-jawani

- names:
    - عمر بن محمد بن عمر
  type: author
  ask:
    - abu-ali-al-shalawbin
    - jalal-al-din-al-khabbazi
    - umar-ibn-muhammad-al-aqili

- names:
    - ابن الصيرفي
  type: author
  ask:
    - ali-ibn-munjib-ibn-al-sayrafi
    - ahmad-ibn-sadaqa-ibn-al-sayrafi

- names:
    - علي بن محمد بن عبد الرحمن
  type: author
  ask:
    - ali-al-ujhuri
    - abu-al-hasan-al-amidi-al-hanbali

- names:
    - علي بن عبد القادر بن محمد
  type: author
  ask:
    - ali-ibn-abd-al-qadir-al-tabari
    - ali-al-naqqash-al-qarafi
