- id: tafsir-ayat-al-ahkam-li-al-mirza-muhammad-al-astarabadi
  name:
    ar: تفسير آيات الأحكام للميرزا محمد الأسترابادي
    en: Tafsir Ayat al-Ahkam li-l-Mirza Muhammad al-Astarabadi
    translit: Tafsīr āyāt al-aḥkām lil-Mīrzā Muḥammad al-Astarābādī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 10/298
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-maqal
  name:
    ar: منهج المقال في تحقيق أحوال الرجال
    en: Manhaj al-Maqal fi Tahqiq Ahwal al-Rijal
    translit: Manhaj al-maqāl fī taḥqīq aḥwāl al-rijāl
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/271
      for:
        - name
        - author
    - work: kahhala
      at: 10/298
      for:
        - name
        - author
  review:
    status: model-labelled
