- id: kifayat-al-nabih
  name:
    ar: كفاية النبيه في شرح التنبيه
    en: Kifayat al-Nabih
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - كفاية النبيه
  editions:
    - shamela: 14325
      editor: مجدي محمد سرور باسلوم
      publisher: دار الكتب العلمية
      year: 2009 CE
      volumes: 21
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  ids:
    openiti: 0710IbnRifca.Kifaya
  sources:
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafais-fi-hadm-al-kanais
  name:
    ar: النفائس في هدم الكنائس
    en: al-Nafa'is fi Hadm al-Kana'is
    translit: al-Nafāʼis fī hadm al-kanāʼis
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0710IbnRifca.Nafais
  sources:
    - work: kashf
      at: 2/1966
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
    - work: tdv
      at: ibnur-rifa
      for:
        - name
        - author
    - work: openiti
      at: 0710IbnRifca.Nafais
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rutba-fi-al-hisba
  name:
    ar: الرتبة في الحسبة
    en: al-Rutba fi al-Hisba
    translit: al-Rutbah fī al-ḥisbah
  genres:
    - governance
  prominence: 2
  sources:
    - work: idah
      at: 1/549
      for:
        - name
        - author
    - work: kahhala
      at: 2/135
      for:
        - name
        - author
    - work: tdv
      at: ibnur-rifa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-wa-l-tibyan
  name:
    ar: الإيضاح والتبيان في معرفة المكيال والميزان
    en: al-Idah wa-l-Tibyan fi Ma'rifat al-Mikyal wa-l-Mizan
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/103
      for:
        - author
      says:
        name: الايضاح والتبيان في المكيال والميزان
    - work: idah
      at: 1/158
      for:
        - author
      says:
        name: الايضاح والتبيان في المكيال والميزان
  review:
    status: model-labelled
