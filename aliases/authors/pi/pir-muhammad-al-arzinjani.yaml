id: pir-muhammad-al-arzinjani
name:
  ar: بير محمد الأرزنجاني
  en: Pir Muhammad al-Arzinjani
  translit: Pīr Muḥammad al-Arzinjānī
died: 879
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  ism:
    - محمد
  laqab:
    - بهاء الدين
  regional:
    - Muhammed Bahâeddin Erzincânî
ids:
  tdv: muhammed-bahaeddin-erzincani
sources:
  - work: hadiyya
    at: 2/209
    for:
      - name
      - died
  - work: tdv
    at: muhammed-bahaeddin-erzincani
    for:
      - name
      - died
review:
  status: model-labelled
