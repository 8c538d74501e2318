- id: durar-al-fawaid-wa-iqyan-al-qalaid
  name:
    ar: درر الفوائد وعقيان القلائد
    en: Durar al-Fawa'id wa-Iqyan al-Qala'id
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-badia-ahmad-ibn-atwa
  name:
    ar: التحفة البديعة لأحمد بن عطوة
    en: al-Tuhfa al-Badi'a li-Ahmad ibn Atwa
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/142
      for:
        - name
        - author
  review:
    status: model-labelled
