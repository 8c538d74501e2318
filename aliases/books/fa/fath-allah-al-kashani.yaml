- id: manhaj-al-sadiqin
  name:
    ar: منهج الصادقين
    en: Manhaj al-Sadiqin
  language: fa
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 2/592
      for:
        - name
        - author
    - work: hadiyya
      at: 1/815
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-tafasir-li-fath-allah-al-kashani
  name:
    ar: زبدة التفاسير لفتح الله الكاشاني
    en: Zubdat al-Tafasir li-Fath Allah al-Kashani
  genres:
    - tafsir
  prominence: 1
  ids:
    openiti: 0988FathAllahKashani.ZubdatTafasir
  sources:
    - work: hadiyya
      at: 1/815
      for:
        - name
        - author
    - work: kahhala
      at: 8/51
      for:
        - name
        - author
    - work: openiti
      at: 0988FathAllahKashani.ZubdatTafasir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ghafilin-wa-tadhkirat-al-arifin
  name:
    ar: تنبيه الغافلين وتذكرة العارفين
    en: Tanbih al-Ghafilin wa-Tadhkirat al-Arifin
  language: fa
  genres:
    - literature
  prominence: 1
  relations:
    commentary-on:
      - nahj-al-balagha
  sources:
    - work: kahhala
      at: 8/51
      for:
        - name
        - author
    - work: hadiyya
      at: 1/815
      for:
        - name
        - author
  review:
    status: model-labelled
