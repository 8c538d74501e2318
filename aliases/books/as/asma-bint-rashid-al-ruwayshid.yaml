- id: tariquk-ila-taqwiyat-imanik
  name:
    ar: طريقك إلى تقوية إيمانك
    en: Tariquk ila Taqwiyat Imanik
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36349
      publisher: المكتب التعاوني للدعوة وتوعية الجاليات بالربوة
  review:
    status: model-labelled
