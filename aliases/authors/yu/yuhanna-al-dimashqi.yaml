id: yuhanna-al-dimashqi
name:
  ar: يوحنا الدمشقي
  en: Yuhanna al-Dimashqi
  translit: Yūḥannā al-Dimashqī
died: about 131
prominence: 3
tradition: christian
regions:
  - syria
aliases:
  exonym:
    - John of Damascus
review:
  status: model-labelled
