id: yuhanna-al-dimashqi
name:
  ar: يوحنا الدمشقي
  en: Yuhanna al-Dimashqi
  translit: Yūḥannā al-Dimashqī
died: about 131
prominence: 3
tradition: christian
fields:
  - theologian
regions:
  - syria
aliases:
  exonym:
    - John of Damascus
ids:
  tdv: yuhanna-ed-dimaski
sources:
  - work: tdv
    at: yuhanna-ed-dimaski
    for:
      - name
review:
  status: model-labelled
