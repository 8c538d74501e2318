id: muhammad-ibn-ahmad-ibn-abi-khaythama
name:
  ar: محمد بن أحمد بن أبي خيثمة
  en: Muhammad ibn Ahmad ibn Abi Khaythama
  translit: Muḥammad ibn Aḥmad ibn Abī Khaythamah
died: 297
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن زهير بن حرب
  kunya:
    - أبو عبد الله
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 8/261
    for:
      - name
  - work: hadiyya
    at: 2/24
    for:
      - name
      - died
review:
  status: model-labelled
