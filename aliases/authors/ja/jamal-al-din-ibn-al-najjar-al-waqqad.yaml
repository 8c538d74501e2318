id: jamal-al-din-ibn-al-najjar-al-waqqad
name:
  ar: جمال الدين ابن النجار الوقاد
  en: Jamal al-Din Ibn al-Najjar al-Waqqad
  translit: Jamāl al-Dīn Ibn al-Najjār al-Waqqād
died: about 890
prominence: 1
school: shafii
aliases:
  known-as:
    - ابن النجار
  full:
    - يوسف بن علي
sources:
  - work: kahhala
    at: 13/318
    for:
      - name
    says:
      died: 890
  - work: hadiyya
    at: 2/562
    for:
      - name
      - died
review:
  status: model-labelled
