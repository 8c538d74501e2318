id: ashraf-ali-thanawi
name:
  ar: أشرف علي التهانوي
  en: Ashraf Ali al-Tahanawi
  translit: Ashraf ʻAlī al-Tahānawī
born: 1280
died: 1362
prominence: 4
school: hanafi
tradition: sunni
fields:
  - sufi
  - jurist
regions:
  - south-asia
aliases:
  known-as:
    - Ashraf Ali Thanwi
    - Thanwi
    - مولانا تهانوي
  full:
    - أشرف علي بن عبد الحق
  nisba:
    - التهانوي
    - الحنفي
  epithet:
    - حكيم الأمة
ids:
  tdv: esref-ali
note: Deobandi scholar and Sufi master of Thana Bhawan, a prolific author in Urdu.
sources:
  - work: tdv
    at: esref-ali
    for:
      - name
review:
  status: model-labelled
