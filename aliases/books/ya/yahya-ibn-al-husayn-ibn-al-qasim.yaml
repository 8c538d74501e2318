- id: sawarim-al-yaqin
  name:
    ar: صوارم اليقين لقطع شكوك القاضي أحمد بن سعد الدين
    en: Sawarim al-Yaqin li-Qat Shukuk al-Qadi Ahmad ibn Sa'd al-Din
    translit: Ṣawārim al-yaqīn li-qaṭʻ shukūk al-Qāḍī Aḥmad ibn Saʻd al-Dīn
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1100YahyaIbnHusaynZaydi.SawarimYaqin
  sources:
    - work: hadiyya
      at: 2/533
      for:
        - name
        - author
    - work: kahhala
      at: 13/192
      for:
        - name
        - author
    - work: openiti
      at: 1100YahyaIbnHusaynZaydi.SawarimYaqin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-amani
  name:
    ar: غاية الأماني في أخبار القطر اليماني
    en: Ghayat al-Amani fi Akhbar al-Qutr al-Yamani
    translit: Ghāyat al-amānī fī akhbār al-quṭr al-Yamānī
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 13/192
      for:
        - name
        - author
    - work: tdv
      at: yahya-b-huseyin-es-sanani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-li-ma-khafa-min-al-ittifaq-ala-tazim-sahabat-al-mustafa
  name:
    ar: الإيضاح لما خفا من الاتفاق على تعظيم صحابة المصطفى
    en: al-Idah li-ma Khafa min al-Ittifaq ala Ta'zim Sahabat al-Mustafa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/192
      for:
        - name
        - author
    - work: hadiyya
      at: 2/533
      for:
        - name
        - author
  review:
    status: model-labelled
