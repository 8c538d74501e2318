id: alija-izetbegovic
name:
  ar: علي عزت بيغوفيتش
  en: Alija Izetbegovic
  translit: ʻAlī ʻIzzat Bīghūfītsh
died: 1424
prominence: 3
fields:
  - thinker
  - statesman
regions:
  - europe
aliases:
  regional:
    - Alija Izetbegovic
review:
  status: model-labelled
