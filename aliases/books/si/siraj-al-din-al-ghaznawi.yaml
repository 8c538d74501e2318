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
  ids:
    openiti: 0773IbnIshaqSirajDinGhaznawi.GhurraMunifa
  review:
    status: model-labelled
