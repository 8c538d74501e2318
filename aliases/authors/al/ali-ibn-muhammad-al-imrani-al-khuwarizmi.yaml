id: ali-ibn-muhammad-al-imrani-al-khuwarizmi
name:
  ar: علي بن محمد العمراني الخوارزمي
  en: Ali ibn Muhammad al-Imrani al-Khuwarizmi
  translit: ʻAlī ibn Muḥammad al-ʻImrānī al-Khuwārizmī
died: about 560
prominence: 1
fields:
  - philologist
regions:
  - central-asia
aliases:
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/215
    for:
      - name
    says:
      died: 560
  - work: hadiyya
    at: 1/698
    for:
      - name
    says:
      died: 560
review:
  status: model-labelled
