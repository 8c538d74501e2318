- id: jami-abi-al-hasan-al-bisyawi
  name:
    ar: جامع أبي الحسن البسيوي
    en: Jami Abi al-Hasan al-Bisyawi
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: mukhtasar-al-bisyawi
  name:
    ar: مختصر البسيوي
    en: Mukhtasar al-Bisyawi
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
