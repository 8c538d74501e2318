- id: bidayat-al-muhtaj
  name:
    ar: بداية المحتاج في شرح المنهاج
    en: Bidayat al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 132962
      publisher: دار المنهاج
      place: جدة
      year: 1432/2011
      volumes: 4
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0874BadrDinIbnQadiShuhba.BidayatMuhtaj
  sources:
    - work: idah
      at: 1/169
      for:
        - name
        - author
    - work: hadiyya
      at: 2/206
      for:
        - name
        - author
    - work: kahhala
      at: 8/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-durriyya-fi-al-sira-al-nuriyya
  name:
    ar: الكواكب الدرية في السيرة النورية
    en: al-Kawakib al-Durriyya fi al-Sira al-Nuriyya
    translit: al-Kawākib al-durrīyah fī al-sīrah al-Nūrīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1521
      for:
        - name
        - author
    - work: hadiyya
      at: 2/206
      for:
        - name
        - author
    - work: kahhala
      at: 8/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-muhtaj-ila-tawjih-al-minhaj
  name:
    ar: إرشاد المحتاج إلى توجيه المنهاج
    en: Irshad al-Muhtaj ila Tawjih al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 9/105
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-suhbe-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled
