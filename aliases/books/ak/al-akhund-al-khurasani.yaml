- id: kifayat-al-usul
  name:
    ar: كفاية الأصول
    en: Kifayat al-Usul
    translit: Kifāyat al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  ids:
    openiti: 1329MuhammadKazimAkhundKhurasani.KifayatUsul
  sources:
    - work: kahhala
      at: 8/138
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamaat-al-nayyira
  name:
    ar: اللمعات النيرة
    en: al-Lama'at al-Nayyira
    translit: al-Lamaʻāt al-nayyirah
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1329MuhammadKazimAkhundKhurasani.LamacatNayyira
  sources:
    - work: openiti
      at: 1329MuhammadKazimAkhundKhurasani.LamacatNayyira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyat-al-makasib-li-al-akhund-al-khurasani
  name:
    ar: حاشية المكاسب للآخوند الخراساني
    en: Hashiyat al-Makasib li-l-Akhund al-Khurasani
    translit: Ḥāshiyat al-Makāsib lil-Ākhūnd al-Khurāsānī
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-makasib-al-ansari
  ids:
    openiti: 1329MuhammadKazimAkhundKhurasani.HashiyatMakasib
  sources:
    - work: kahhala
      at: 8/138
      for:
        - author
      says:
        name: حاشية على مكاسب مرتضى الأنصاري
    - work: openiti
      at: 1329MuhammadKazimAkhundKhurasani.HashiyatMakasib
      for:
        - name
        - author
  review:
    status: model-labelled
