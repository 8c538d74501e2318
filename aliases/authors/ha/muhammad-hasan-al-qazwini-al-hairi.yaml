id: muhammad-hasan-al-qazwini-al-hairi
name:
  ar: محمد حسن القزويني الحائري
  en: Muhammad Hasan al-Qazwini al-Ha'iri
  translit: Muḥammad Ḥasan al-Qazwīnī al-Ḥāʼirī
died: 1240
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
aliases:
  full:
    - محمد حسن بن محمد معصوم
sources:
  - work: kahhala
    at: 3/290
    for:
      - name
      - died
  - work: hadiyya
    at: 2/357
    for:
      - name
review:
  status: model-labelled
