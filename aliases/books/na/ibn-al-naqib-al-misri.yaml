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
      editor: عبد الله بن إبراهيم الأنصاري
      year: 1982 CE
  ids:
    openiti: 0769IbnLuluShihabDinIbnNaqibShafici.CumdatSalik
  sources:
    - work: idah
      at: 2/121
      for:
        - name
        - author
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: kahhala
      at: 2/55
      for:
        - name
        - author
  review:
    status: model-labelled
