id: abd-al-hafiz-ibn-ali-al-maliki
name:
  ar: عبد الحافظ بن علي المالكي
  en: Abd al-Hafiz ibn Ali al-Maliki
  translit: ʻAbd al-Ḥāfiẓ ibn ʻAlī al-Mālikī
died: 1303
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  nisba:
    - المصري
    - الأزهري
sources:
  - work: kahhala
    at: 5/86
    for:
      - name
      - died
  - work: hadiyya
    at: 1/502
    for:
      - name
      - died
review:
  status: model-labelled
