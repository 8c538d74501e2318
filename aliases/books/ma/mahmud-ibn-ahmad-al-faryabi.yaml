- id: khalisat-al-haqaiq-li-ma-fihi-min-asalib-al-daqaiq
  name:
    ar: خالصة الحقائق لما فيه من أساليب الدقائق
    en: Khalisat al-Haqa'iq li-ma fihi min Asalib al-Daqa'iq
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - خالصة الحقائق
  sources:
    - work: kahhala
      at: 12/145
      for:
        - name
        - author
    - work: hadiyya
      at: 2/404
      for:
        - name
        - author
    - work: kashf
      at: 1/699
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-maqamat
  name:
    ar: خلاصة المقامات
    en: Khulasat al-Maqamat
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/145
      for:
        - name
        - author
    - work: hadiyya
      at: 2/404
      for:
        - name
        - author
    - work: kashf
      at: 1/719
      for:
        - name
        - author
  review:
    status: model-labelled
