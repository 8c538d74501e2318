- id: al-nafha-al-miskiyya
  name:
    ar: النفحة المسكية في الرحلة المكية
    en: al-Nafha al-Miskiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 12086
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 1424
      volumes: 1
  ids:
    openiti: 1174AbuBarakatSuwaydi.NafhaMiskiyya
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: kahhala
      at: 6/48
      for:
        - name
        - author
    - work: zirikli
      at: السويدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutamar-al-najaf
  name:
    ar: مؤتمر النجف
    en: Mu'tamar al-Najaf
  genres:
    - sects
  prominence: 2
  aliases:
    popular-name:
      - الحجج القطعية لاتفاق الفرق الإسلامية
  editions:
    - shamela: 37757
      publisher: مطبعة البصري
      place: بغداد
      year: 1988 CE
  ids:
    openiti: 1174AbuBarakatSuwaydi.MutamarNajaf
  sources:
    - work: zirikli
      at: السويدي
      for:
        - author
    - work: openiti
      at: 1174AbuBarakatSuwaydi.MutamarNajaf
      for:
        - author
    - work: shamela
      at: "37757"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-ahl-badr-li-abd-allah-al-suwaydi
  name:
    ar: أسماء أهل بدر لعبد الله السويدي
    en: Asma Ahl Badr li-Abd Allah al-Suwaydi
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: السويدي
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdullah-b-huseyin
      for:
        - name
        - author
    - work: fihrist
      at: work_4769
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amthal-al-saira-li-abd-allah-al-suwaydi
  name:
    ar: الأمثال السائرة لعبد الله السويدي
    en: al-Amthal al-Sa'ira li-Abd Allah al-Suwaydi
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: idah
      at: 1/125
      for:
        - name
        - author
    - work: zirikli
      at: السويدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-habib
  name:
    ar: إتحاف الحبيب
    en: Ithaf al-Habib
    translit: Itḥāf al-ḥabīb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: idah
      at: 1/16
      for:
        - name
        - author
    - work: zirikli
      at: السويدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anfa-al-wasail-fi-sharh-al-dalail
  name:
    ar: أنفع الوسائل في شرح الدلائل
    en: Anfa al-Wasa'il fi Sharh al-Dala'il
    translit: Anfaʻ al-wasāʼil fī sharḥ al-Dalāʼil
  genres:
    - piety
  prominence: 2
  relations:
    commentary-on:
      - dalail-al-khayrat
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: idah
      at: 1/135
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdullah-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-juman-fi-al-istiara
  name:
    ar: الجمان في الاستعارة
    en: al-Juman fi al-Isti'ara
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 6/48
      for:
        - name
        - author
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: idah
      at: 2/286
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashf-al-darab
  name:
    ar: رشف الضرب
    en: Rashf al-Darab
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 6/48
      for:
        - name
        - author
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
  review:
    status: model-labelled
