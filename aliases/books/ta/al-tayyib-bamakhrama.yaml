- id: qiladat-al-nahr
  name:
    ar: قلادة النحر في وفيات أعيان الدهر
    en: Qiladat al-Nahr
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 29560
      publisher: دار المنهاج
      place: جدة
      year: 1428/2008
      volumes: 6
  ids:
    openiti: 0947BamakhramaHimyari.QiladatNahr
  sources:
    - work: kahhala
      at: 5/45
      for:
        - author
  review:
    status: model-labelled

- id: tarikh-thaghr-adan
  name:
    ar: تاريخ ثغر عدن
    en: Tarikh Thaghr Adan
    translit: Tārīkh thaghr ʻAdan
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 6/65
      for:
        - name
        - author
    - work: tdv
      at: ba-mahreme-abdullah-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nisba-ila-al-mawadi-wa-al-buldan
  name:
    ar: النسبة إلى المواضع والبلدان
    en: al-Nisba ila al-Mawadi wa-l-Buldan
    translit: al-Nisbah ilá al-mawāḍiʻ wa-al-buldān
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 0947BamakhramaHimyari.Nisba
  sources:
    - work: openiti
      at: 0947BamakhramaHimyari.Nisba
      for:
        - name
        - author
  review:
    status: model-labelled
