- id: umdat-al-salik
  name:
    ar: عمدة السالك وعدة الناسك
    en: Umdat al-Salik
    translit: ʻUmdat al-sālik wa-ʻuddat al-nāsik
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - عمدة السالك
    english-title:
      - Reliance of the Traveller
    english-gloss:
      - The Reliance of the Traveller and Tools of the Worshipper
  editions:
    - shamela: 37344
  ids:
    openiti: 0769IbnLuluShihabDinIbnNaqibShafici.CumdatSalik
  review:
    status: model-labelled
