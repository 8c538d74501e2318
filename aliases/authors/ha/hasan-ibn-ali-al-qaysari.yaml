id: hasan-ibn-ali-al-qaysari
name:
  ar: حسن بن علي القيصري
  en: Hasan ibn Ali al-Qaysari
  translit: Ḥasan ibn ʻAlī al-Qayṣarī
died: 1181
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - حسن بن علي
sources:
  - work: kahhala
    at: 3/259
    for:
      - name
      - died
  - work: hadiyya
    at: 1/299
    for:
      - name
      - died
review:
  status: model-labelled
