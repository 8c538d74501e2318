id: ali-ibn-muhammad-al-nayramani
name:
  ar: علي بن محمد النيرماني
  en: Ali ibn Muhammad al-Nayramani
  translit: ʻAlī ibn Muḥammad al-Nayramānī
died: 414
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - علي بن محمد بن خلف
sources:
  - work: kahhala
    at: 7/195
    for:
      - name
  - work: hadiyya
    at: 1/685
    for:
      - name
      - died
review:
  status: model-labelled
