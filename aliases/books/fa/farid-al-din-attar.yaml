- id: mantiq-al-tayr
  name:
    ar: منطق الطير
    en: Mantiq al-Tayr
    translit: Manṭiq al-ṭayr
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 4
  aliases:
    english-title:
      - The Conference of the Birds
      - The Speech of the Birds
      - The Canticle of the Birds
    english-gloss:
      - The Language of the Birds
      - The Parliament of the Birds
  translations:
    - language: fr
      title: Le Langage des oiseaux
    - language: fr
      title: La Conférence des oiseaux
    - language: fr
      title: Le Cantique des oiseaux
    - language: de
      title: Die Konferenz der Vögel
    - language: de
      title: Vogelgespräche
    - language: tr
      title: Kuş Dili
    - language: id
      title: Musyawarah Burung
    - language: ru
      title: Логика птиц
  editions:
    - editor: محمد رضا شفيعي كدكني
      publisher: سخن
      place: طهران
      volumes: 1
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: kahhala
      at: 8/209
      for:
        - name
        - author
    - work: fihrist
      at: work_27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-awliya
  name:
    ar: تذكرة الأولياء
    en: Tadhkirat al-Awliya
    translit: Tadhkirat al-awliyāʼ
  language: fa
  genres:
    - sufism
    - biography
  prominence: 4
  aliases:
    english-title:
      - Muslim Saints and Mystics
      - Memorial of God's Friends
    english-gloss:
      - Memorial of the Saints
      - Biographies of the Saints
      - Memoirs of the Saints
  translations:
    - language: fr
      title: Le Mémorial des saints
    - language: tr
      title: Evliya Tezkireleri
    - language: id
      title: Warisan Para Awliya
  editions:
    - editor: Reynold A. Nicholson
      publisher: Luzac
      place: London
      year: 1905-1907 CE
      volumes: 2
  sources:
    - work: kashf
      at: 1/385
      for:
        - name
        - author
    - work: fihrist
      at: work_21126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrarnama-farid-al-din-attar
  name:
    ar: أسرار نامه
    en: Asrarnama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: fihrist
      at: work_906
      for:
        - name
        - author
  review:
    status: model-labelled

- id: pandnama-farid-al-din-attar
  name:
    ar: بند نامه
    en: Pandnama
  attribution: disputed
  attribution_note: Modern scholars doubt the ascription.
  language: fa
  genres:
    - poetry
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: fihrist
      at: work_20152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilahinama-farid-al-din-attar
  name:
    ar: إلهي نامه
    en: Ilahinama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musibatnama-farid-al-din-attar
  name:
    ar: مصيبت نامه
    en: Musibatnama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1712
      for:
        - name
        - author
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: fihrist
      at: work_286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulbul-namah
  name:
    ar: بلبل نامه
    en: Bulbul Namah
    translit: Bulbul nāmah
  attribution: disputed
  attribution_note: Modern scholars doubt that it is by Attar.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/251
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: fihrist
      at: work_913
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: bisar-namah
  name:
    ar: بيسر نامه
    en: Bisar Namah
    translit: Bīsar nāmah
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/245
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_6497
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: jawhar-al-dhat
  name:
    ar: جوهر الذات
    en: Jawhar al-Dhat
    translit: Jawhar al-dhāt
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/616
      for:
        - author
        - language
    - work: hadiyya
      at: 2/112
      for:
        - author
    - work: kahhala
      at: 8/209
      for:
        - author
    - work: fihrist
      at: work_900
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: vuslat-namah
  name:
    ar: وصلت نامه
    en: Vuslat Namah
    translit: Vuṣlat nāmah
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/2014
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_1078
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: mazhar-al-ajaib
  name:
    ar: مظهر العجائب
    en: Mazhar al-Aja'ib
    translit: Maẓhar al-ʻajāʼib
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1722
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: fihrist
      at: work_905
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ushtur-namah
  name:
    ar: اشتر نامه
    en: Ushtur Namah
    translit: Ushtur nāmah
  attribution: disputed
  attribution_note: Modern scholars doubt that it is by Attar.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1027
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_914
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lisan-al-ghayb-li-al-attar
  name:
    ar: لسان الغيب للعطار
    en: Lisan al-Ghayb li-l-Attar
    translit: Lisān al-ghayb lil-ʻAṭṭār
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: idah
      at: 2/402
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_915
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: hilajnamah
  name:
    ar: هيلاجنامه
    en: Hilajnamah
    translit: Hīlājnāmah
  attribution: spurious
  attribution_note: Modern scholars hold it to be by a later poet.
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/112
      for:
        - name
        - author
    - work: fihrist
      at: work_1521
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-al-attar
  name:
    ar: ديوان العطار
    en: Diwan al-Attar
    translit: Dīwān al-ʻAṭṭār
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20621
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khusraw-wa-gul
  name:
    ar: خسرو وگل
    en: Khusraw wa-Gul
  attribution: disputed
  attribution_note: The poem is ascribed to Attar, but modern scholars dispute the ascription.
  language: fa
  genres:
    - poetry
  prominence: 1
  aliases:
    short-title:
      - خسرو نامه
  sources:
    - work: fihrist
      at: work_907
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khayyat-nama
  name:
    ar: خياط نامه
    en: Khayyat-nama
  attribution: disputed
  attribution_note: The poem is ascribed to Attar, but modern scholars reject the ascription.
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_910
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
