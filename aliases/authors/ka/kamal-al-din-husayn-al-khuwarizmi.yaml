id: kamal-al-din-husayn-al-khuwarizmi
name:
  ar: كمال الدين حسين الخوارزمي
  en: Kamal al-Din Husayn al-Khuwarizmi
  translit: Kamāl al-Dīn Ḥusayn al-Khuwārizmī
died: about 836
prominence: 2
fields:
  - sufi
  - poet
regions:
  - central-asia
aliases:
  full:
    - حسين بن حسن
ids:
  tdv: kemaleddin-i-harizmi
sources:
  - work: tdv
    at: kemaleddin-i-harizmi
    for:
      - name
  - work: fihrist
    at: person_f3590
    for:
      - name
  - work: fihrist
    at: person_8794798
    for:
      - name
review:
  status: model-labelled
