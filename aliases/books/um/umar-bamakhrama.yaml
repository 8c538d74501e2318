- id: al-warid-al-qudsi-fi-tafsir-ayat-al-kursi
  name:
    ar: الوارد القدسي في تفسير آية الكرسي
    en: al-Warid al-Qudsi fi Tafsir Ayat al-Kursi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matlab-al-yasir-min-al-salik-al-faqir
  name:
    ar: المطلب اليسير من السالك الفقير
    en: al-Matlab al-Yasir min al-Salik al-Faqir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/293
      for:
        - name
        - author
  review:
    status: model-labelled
