- id: fawaih-al-jamal
  name:
    ar: فوائح الجمال وفواتح الجلال
    en: Fawa'ih al-Jamal
  genres:
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: Les Éclosions de la beauté et les parfums de la majesté
  sources:
    - work: kahhala
      at: 2/34
      for:
        - author
    - work: fihrist
      at: work_4513
      for:
        - author
  review:
    status: model-labelled

- id: risala-ila-al-haim-al-khaif-min-lawmat-al-laim
  name:
    ar: رسالة إلى الهائم الخائف من لومة اللائم
    en: Risala ila al-Ha'im al-Kha'if min Lawmat al-La'im
    translit: Risālah ilá al-hāʼim al-khāʼif min lawmat al-lāʼim
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/900
      for:
        - author
      says:
        name: رسالة الهائم الخائف من لومة اللائم
    - work: hadiyya
      at: 1/90
      for:
        - author
      says:
        name: رسالة الهائم الخائف من لومة اللائم
    - work: tdv
      at: necmeddin-i-kubra
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-usul-al-ashara
  name:
    ar: الأصول العشرة
    en: al-Usul al-Ashara
    translit: al-Uṣūl al-ʻasharah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: necmeddin-i-kubra
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-hayat-najm-al-din-kubra
  name:
    ar: عين الحياة لنجم الدين كبرى
    en: Ayn al-Hayat li-Najm al-Din Kubra
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/90
      for:
        - name
        - author
    - work: kashf
      at: 2/1181
      for:
        - name
        - author
  review:
    status: model-labelled
