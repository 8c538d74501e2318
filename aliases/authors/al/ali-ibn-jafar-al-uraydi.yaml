id: ali-ibn-jafar-al-uraydi
name:
  ar: علي بن جعفر العريضي
  en: Ali ibn Ja'far al-Uraydi
  translit: ʻAlī ibn Jaʻfar al-ʻUrayḍī
died: 3rd century
prominence: 2
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - علي بن جعفر بن محمد
sources:
  - work: openiti
    at: 0220CaliIbnJacfar
    for:
      - name
review:
  status: model-labelled
