- id: bariqa-mahmudiyya
  name:
    ar: بريقة محمودية في شرح طريقة محمدية
    en: Bariqa Mahmudiyya
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - بريقة محمودية
      - البريقة
  editions:
    - shamela: 21654
      publisher: مطبعة الحلبي
      year: 1348
      volumes: 4
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  ids:
    openiti: 1156IbnMuhammadAbuSacidKhadimi.BariqaMahmudiyya
  sources:
    - work: idah
      at: 1/180
      for:
        - name
        - author
    - work: kahhala
      at: 12/31
      for:
        - author
    - work: fihrist
      at: work_10062
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khazain-al-jawahir-wa-makhazin-al-zawahir
  name:
    ar: خزائن الجواهر ومخازن الزواهر
    en: Khaza'in al-Jawahir wa-Makhazin al-Zawahir
    translit: Khazāʼin al-jawāhir wa-makhāzin al-zawāhir
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/334
      for:
        - name
        - author
    - work: kahhala
      at: 11/301
      for:
        - name
        - author
    - work: tdv
      at: hadimi-ebu-said
      for:
        - name
        - author
    - work: fihrist
      at: work_7602
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arais-al-nafais
  name:
    ar: عرائس النفائس
    en: Ara'is al-Nafa'is
    translit: ʻArāʼis al-nafāʼis
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/334
      for:
        - name
        - author
    - work: kahhala
      at: 12/31
      for:
        - name
        - author
    - work: tdv
      at: hadimi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majami-al-haqaiq
  name:
    ar: مجامع الحقائق
    en: Majami al-Haqa'iq
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/334
      for:
        - name
        - author
  review:
    status: model-labelled
