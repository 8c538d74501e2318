- id: saqit-al-durr-wa-laqit-al-zahr
  name:
    ar: سقيط الدر ولقيط الزهر
    en: Saqit al-Durr wa-Laqit al-Zahr
    translit: Saqīṭ al-durr wa-laqīṭ al-zahr
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/993
      for:
        - name
        - author
    - work: hadiyya
      at: 2/83
      for:
        - name
        - author
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itimad-fi-akhbar-bani-abbad
  name:
    ar: الاعتماد في أخبار بني عباد
    en: al-I'timad fi Akhbar Bani Abbad
    translit: al-Iʻtimād fī akhbār Banī ʻAbbād
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/83
      for:
        - name
        - author
    - work: idah
      at: 1/98
      for:
        - name
        - author
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqil-al-fitna
  name:
    ar: مناقل الفتنة
    en: Manaqil al-Fitna
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
    - work: hadiyya
      at: 2/83
      for:
        - name
        - author
    - work: idah
      at: 2/562
      for:
        - name
        - author
  review:
    status: model-labelled
