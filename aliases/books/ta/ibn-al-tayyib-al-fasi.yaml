- id: tahrir-al-riwaya-fi-taqrir-al-kifaya
  name:
    ar: تحرير الرواية في تقرير الكفاية
    en: Tahrir al-Riwaya fi Taqrir al-Kifaya
  genres:
    - dictionaries
  prominence: 1
  aliases:
    popular-name:
      - شرح كفاية المتحفظ
  editions:
    - shamela: 32194
  relations:
    commentary-on:
      - kifayat-al-mutahaffiz
  ids:
    openiti: 1170IbnTayyibFasi.SharhKifaya
  sources:
    - work: idah
      at: 2/373
      for:
        - author
  review:
    status: model-labelled

- id: fayd-nashr-al-inshirah
  name:
    ar: فيض نشر الانشراح من روض طي الاقتراح
    en: Fayd Nashr al-Inshirah min Rawd Tayy al-Iqtirah
    translit: Fayḍ nashr al-inshirāḥ min rawḍ ṭayy al-Iqtirāḥ
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-iqtirah-al-suyuti
  sources:
    - work: hadiyya
      at: 2/331
      for:
        - name
        - author
    - work: idah
      at: 2/216
      for:
        - name
        - author
    - work: kahhala
      at: 10/111
      for:
        - name
        - author
    - work: tdv
      at: ibnut-tayyib-es-sarki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idaat-al-ramus
  name:
    ar: إضاءة الراموس
    en: Ida'at al-Ramus
    translit: Iḍāʼat al-rāmūs
  genres:
    - dictionaries
  prominence: 2
  relations:
    gloss-on:
      - al-qamus-al-muhit
  sources:
    - work: hadiyya
      at: 2/331
      for:
        - name
        - author
    - work: idah
      at: 1/94
      for:
        - name
        - author
    - work: tdv
      at: ibnut-tayyib-es-sarki
      for:
        - name
        - author
  review:
    status: model-labelled
