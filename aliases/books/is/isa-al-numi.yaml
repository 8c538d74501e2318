- id: daf-dawa-al-muarid-al-aqli
  name:
    ar: دفع دعوى المعارض العقلي عن الأحاديث المتعلقة بمسائل الاعتقاد
    en: Daf Da'wa-l-Mu'arid al-Aqli
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 275
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1435
  review:
    status: model-labelled
