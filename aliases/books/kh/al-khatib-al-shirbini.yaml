- id: mughni-al-muhtaj
  name:
    ar: مغني المحتاج إلى معرفة معاني ألفاظ المنهاج
    en: Mughni al-Muhtaj
    translit: Mughnī al-muḥtāj ilá maʻrifat maʻānī alfāẓ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - مغني المحتاج
  editions:
    - shamela: 11444
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0977KhatibShirbini.MughniMuhtaj
  review:
    status: model-labelled

- id: al-iqna-al-shirbini
  name:
    ar: الإقناع في حل ألفاظ أبي شجاع
    en: al-Iqna fi Hall Alfaz Abi Shuja
    translit: al-Iqnāʻ fī ḥall alfāẓ Abī Shujāʻ
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإقناع
  editions:
    - shamela: 6121
  relations:
    commentary-on:
      - matn-abi-shuja
  ids:
    openiti: 0977KhatibShirbini.Iqnac
  review:
    status: model-labelled

- id: al-siraj-al-munir-al-shirbini
  name:
    ar: السراج المنير في الإعانة على معرفة بعض معاني كلام ربنا الحكيم الخبير
    en: al-Siraj al-Munir
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - السراج المنير
    popular-name:
      - تفسير الخطيب الشربيني
  editions:
    - shamela: 1466
      publisher: مطبعة بولاق
  ids:
    openiti: 0977KhatibShirbini.SirajMunir
  review:
    status: model-labelled

- id: al-khisal-al-mukaffira-li-al-dhunub
  name:
    ar: الخصال المكفرة للذنوب
    en: al-Khisal al-Mukaffira li-l-Dhunub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9279
  ids:
    openiti: 0977KhatibShirbini.KhisalMukaffira
  review:
    status: model-labelled
