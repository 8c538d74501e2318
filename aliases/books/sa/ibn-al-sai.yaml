- id: al-durr-al-thamin-fi-asma-al-musannifin
  name:
    ar: الدر الثمين في أسماء المصنفين
    en: al-Durr al-Thamin fi Asma al-Musannifin
  genres:
    - biography
    - bibliography
  prominence: 2
  editions:
    - shamela: 14483
      editor: أحمد شوقي بنبين ومحمد سعيد حنشي
      publisher: دار الغرب الإسلامي
      place: تونس
      year: 1430/2009
  ids:
    openiti: 0674IbnSaci.DurrThamin
  sources:
    - work: openiti
      at: 0674IbnSaci.DurrThamin
      for:
        - author
    - work: shamela
      at: "14483"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-mukhtasar
  name:
    ar: الجامع المختصر في عنوان التواريخ وعيون السير
    en: al-Jami al-Mukhtasar fi Unwan al-Tawarikh wa-Uyun al-Siyar
    translit: al-Jāmiʻ al-mukhtaṣar fī ʻunwān al-tawārīkh wa-ʻuyūn al-siyar
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0674IbnSaci.JamicMukhtasar
  sources:
    - work: kashf
      at: 1/573
      for:
        - author
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: kahhala
      at: 7/41
      for:
        - author
    - work: tdv
      at: ibnus-sai
      for:
        - name
        - author
    - work: openiti
      at: 0674IbnSaci.JamicMukhtasar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-maani
  name:
    ar: لطائف المعاني في ذكر شعراء زماني
    en: Lata'if al-Ma'ani fi Dhikr Shu'ara Zamani
    translit: Laṭāʼif al-maʻānī fī dhikr shuʻarāʼ zamānī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1554
      for:
        - name
        - author
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: kahhala
      at: 7/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nisa-al-khulafa
  name:
    ar: نساء الخلفاء
    en: Nisa al-Khulafa
    translit: Nisāʼ al-khulafāʼ
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - نساء الخلفاء من الحرائر والإماء
  sources:
    - work: kashf
      at: 2/1950
      for:
        - name
        - author
    - work: kahhala
      at: 7/41
      for:
        - name
        - author
  review:
    status: model-labelled
