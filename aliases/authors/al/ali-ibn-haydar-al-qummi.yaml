id: ali-ibn-haydar-al-qummi
name:
  ar: علي بن حيدر القمي
  en: Ali ibn Haydar al-Qummi
  translit: ʻAlī ibn Ḥaydar al-Qummī
died: about 980
prominence: 1
tradition: twelver
aliases:
  full:
    - علي بن حيدر بن علي
  laqab:
    - نور الدين
sources:
  - work: kahhala
    at: 7/85
    for:
      - name
    says:
      died: 980
  - work: hadiyya
    at: 1/749
    for:
      - name
      - died
review:
  status: model-labelled
