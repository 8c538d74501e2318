id: muhammad-ibn-ali-al-imrani-al-sanani
name:
  ar: محمد بن علي العمراني الصنعاني
  en: Muhammad ibn Ali al-Imrani al-San'ani
  translit: Muḥammad ibn ʻAlī al-ʻImrānī al-Ṣanʻānī
born: 1194
died: 1264
prominence: 1
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - محمد بن علي بن حسين بن صالح
sources:
  - work: kahhala
    at: 10/319
    for:
      - name
      - born
      - died
review:
  status: model-labelled
