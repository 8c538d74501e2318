id: ali-ibn-muhammad-al-fazari-al-gharnati
name:
  ar: علي بن محمد الفزاري الغرناطي
  en: Ali ibn Muhammad al-Fazari al-Gharnati
  translit: ʻAlī ibn Muḥammad al-Fazārī al-Gharnāṭī
died: 557 or 552
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - علي بن محمد بن إبراهيم
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/177
    for:
      - name
    says:
      died: 557
  - work: hadiyya
    at: 1/698
    for:
      - name
    says:
      died: 552
review:
  status: model-labelled
