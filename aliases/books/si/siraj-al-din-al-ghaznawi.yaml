- id: al-ghurra-al-munifa
  name:
    ar: الغرة المنيفة في تحقيق بعض مسائل الإمام أبي حنيفة
    en: al-Ghurra al-Munifa
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 7534
      publisher: مؤسسة الكتب الثقافية
      year: 1406/1986
  ids:
    openiti: 0773IbnIshaqSirajDinGhaznawi.GhurraMunifa
  sources:
    - work: hadiyya
      at: 1/790
      for:
        - author
  review:
    status: model-labelled
