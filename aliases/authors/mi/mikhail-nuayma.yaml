id: mikhail-nuayma
name:
  ar: ميخائيل نعيمة
  en: Mikha'il Nu'ayma
  translit: Mīkhāʼīl Nuʻaymah
died: 1408
prominence: 4
regions:
  - syria
  - americas
aliases:
  exonym:
    - Mikhail Naimy
review:
  status: model-labelled
