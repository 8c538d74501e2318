- id: mukhtasar-al-tabyin
  name:
    ar: مختصر التبيين لهجاء التنزيل
    en: Mukhtasar al-Tabyin
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - مختصر التبيين
  editions:
    - shamela: 29988
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      year: 1423/2002
      volumes: 5
  ids:
    openiti: 0496IbnNajahAndalusi.MukhtasarTabyin
  sources:
    - work: openiti
      at: 0496IbnNajahAndalusi.MukhtasarTabyin
      for:
        - author
    - work: shamela
      at: "29988"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-al-jami
  name:
    ar: البيان الجامع لعلوم القرآن
    en: al-Bayan al-Jami li-Ulum al-Qur'an
    translit: al-Bayān al-jāmiʻ li-ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 4/278
      for:
        - name
        - author
    - work: tdv
      at: ebu-davud-suleyman-b-necah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itimad-fi-usul-al-qiraa-wa-al-diyana
  name:
    ar: الاعتماد في أصول القراءة والديانة
    en: al-I'timad fi Usul al-Qira'a wa-l-Diyana
    translit: al-Iʻtimād fī uṣūl al-qirāʼah wa-al-diyānah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 4/278
      for:
        - name
        - author
    - work: tdv
      at: ebu-davud-suleyman-b-necah
      for:
        - name
        - author
  review:
    status: model-labelled
