- id: maarij-al-wusul-li-al-zarandi
  name:
    ar: معارج الوصول للزرندي
    en: Ma'arij al-Wusul li-l-Zarandi
    translit: Maʻārij al-wuṣūl lil-Zarandī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0750IbnYusufZarandi.MacarijWusul
  sources:
    - work: openiti
      at: 0750IbnYusufZarandi.MacarijWusul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-durar-al-simtayn-li-al-zarandi
  name:
    ar: نظم درر السمطين للزرندي
    en: Nazm Durar al-Simtayn li-l-Zarandi
    translit: Naẓm durar al-simṭayn lil-Zarandī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0750IbnYusufZarandi.NazmDurar
  sources:
    - work: openiti
      at: 0750IbnYusufZarandi.NazmDurar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-murtah-ila-talab-al-arbah
  name:
    ar: بغية المرتاح إلى طلب الأرباح
    en: Bughyat al-Murtah ila Talab al-Arbah
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 12/124
      for:
        - name
        - author
    - work: kashf
      at: 1/250
      for:
        - name
        - author
  review:
    status: model-labelled
