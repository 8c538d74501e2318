id: ibn-husam-al-khusfi
name:
  ar: ابن حسام الخوسفي
  en: Ibn Husam al-Khusfi
  translit: Ibn Ḥusām al-Khūsfī
died: 875
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  ism:
    - محمد
sources:
  - work: fihrist
    at: person_21049727
    for:
      - name
review:
  status: model-labelled
