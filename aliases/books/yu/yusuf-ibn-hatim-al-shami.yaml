- id: al-arbaun-an-al-arbain-yusuf-ibn-hatim-al-shami
  name:
    ar: الأربعون عن الأربعين ليوسف بن حاتم الشامي
    en: al-Arba'un an al-Arba'in li-Yusuf ibn Hatim al-Shami
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/287
      for:
        - author
      says:
        name: كتاب الأربعين عن الأربعين
  review:
    status: model-labelled

- id: al-durr-al-nazim-fi-manaqib-al-aimma-al-lahamim
  name:
    ar: الدر النظيم في مناقب الأئمة اللهاميم
    en: al-Durr al-Nazim fi Manaqib al-A'imma al-Lahamim
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0664IbnHatimCamiliShami.DurrNazim
  sources:
    - work: openiti
      at: 0664IbnHatimCamiliShami.DurrNazim
      for:
        - name
        - author
  review:
    status: model-labelled
