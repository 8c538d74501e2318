- id: shahjahannamah-li-inayat-khan-ashna
  name:
    ar: شاهجهان نامه لعنايت خان آشنا
    en: Shahjahannamah li-Inayat Khan Ashna
    translit: Shāhjahānnāmah li-ʻInāyat Khān Āshnā
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_20827
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
