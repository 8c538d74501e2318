id: muhammad-husayn-al-isfahani-al-hairi
name:
  ar: محمد حسين الأصفهاني الحائري
  en: Muhammad Husayn al-Isfahani al-Ha'iri
  translit: Muḥammad Ḥusayn al-Iṣfahānī al-Ḥāʼirī
died: about 1250
prominence: 2
school: jafari
tradition: twelver
fields:
  - legal-theorist
regions:
  - iraq
aliases:
  epithet:
    - صاحب الفصول
ids:
  openiti: 1250MuhammadHusaynHairiTihrani
sources:
  - work: openiti
    at: 1250MuhammadHusaynHairiTihrani
    for:
      - name
review:
  status: model-labelled
