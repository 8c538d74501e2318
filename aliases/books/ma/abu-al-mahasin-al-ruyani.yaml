- id: bahr-al-madhhab
  name:
    ar: بحر المذهب
    en: Bahr al-Madhhab
    translit: Baḥr al-madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 16934
      editor: طارق فتحي السيد
      publisher: دار الكتب العلمية
      year: 2009 CE
      volumes: 14
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0502CabdWahidRuyani.BahrMadhhab
  sources:
    - work: kashf
      at: 1/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/634
      for:
        - name
        - author
    - work: kahhala
      at: 6/206
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-mumin
  name:
    ar: حلية المؤمن
    en: Hilyat al-Mu'min
    translit: Ḥilyat al-muʼmin
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/691
      for:
        - name
        - author
    - work: hadiyya
      at: 1/634
      for:
        - name
        - author
    - work: kahhala
      at: 6/206
      for:
        - name
        - author
    - work: tdv
      at: ruyani-abdulvahid-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-li-al-ruyani
  name:
    ar: الكافي للروياني
    en: al-Kafi li-l-Ruyani
    translit: al-Kāfī lil-Rūyānī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/634
      for:
        - name
        - author
    - work: kahhala
      at: 6/206
      for:
        - name
        - author
    - work: tdv
      at: ruyani-abdulvahid-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled
