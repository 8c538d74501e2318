id: hasan-diyai-al-mustari
name:
  ar: حسن ضيائي الموستاري
  en: Hasan Diya'i al-Mustari
  translit: Ḥasan Ḍiyāʼī al-Mūstārī
died: 992
prominence: 1
fields:
  - poet
regions:
  - europe
aliases:
  regional:
    - Mostarlı Hasan Ziyâî
ids:
  tdv: mostarli-hasan-ziyai
sources:
  - work: tdv
    at: mostarli-hasan-ziyai
    for:
      - name
      - died
review:
  status: model-labelled
